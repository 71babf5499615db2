import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private dead = true;
	private deadNext = true;
	private nb: Cell[] = [];

	isAlive(): boolean {
		return !this.dead;
	}

	toggle(): void {
		this.dead = !this.dead;
	}

	die(): void {
		let dead = true;
	}

	addNeighbor(neighbor: Cell): void {
		this.nb.push(neighbor);
	}

	plan(): void {
		let cnt = 0;
		for (let i in this.nb) {
			if (this.nb[i].isAlive()) cnt++;
		}
		if (this.dead) this.deadNext = cnt != 3;
		else this.deadNext = cnt < 2 || cnt > 3;
	}

	act(): void {
		this.dead = this.deadNext;
	}
}
