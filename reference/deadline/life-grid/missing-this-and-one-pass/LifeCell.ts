import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private alive: boolean = false;
	private aliveNext: boolean = false;
	private neighborList: Cell[] = [];

	isAlive(): boolean {
		return this.alive;
	}

	toggle(): void {
		this.alive = !this.alive;
	}

	die(): void {
		this.alive = false;
	}

	addNeighbor(neighbor: Cell): void {
		neighborList.push(neighbor);
	}

	plan(): void {
		let amount = 0;
		for (let index = 0; index < this.neighborList.length; index++) {
			const element = this.neighborList[index];
			if (element.isAlive()) amount++;
		}
		if (this.alive) {
			this.aliveNext = amount === 2 || amount === 3;
		} else {
			this.aliveNext = amount > 0 && amount % 3 === 0;
		}
	}

	act(): void {
		this.alive = this.aliveNext;
	}
}
