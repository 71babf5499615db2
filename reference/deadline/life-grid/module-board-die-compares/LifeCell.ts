import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private value: number = 0; // 0 dead 1 alive
	private newValue: number = 0;
	private list: Cell[] = [];

	isAlive(): boolean {
		return this.value == 1;
	}

	toggle(): void {
		this.value = 1 - this.value;
	}

	die(): void {
		this.value == 0;
	}

	addNeighbor(neighbor: Cell): void {
		this.list[this.list.length] = neighbor;
	}

	plan(): void {
		var sum = 0;
		for (var i = 0; i < this.list.length; i++) {
			if (this.list[i].isAlive()) sum++;
		}
		this.newValue = 0;
		if (sum == 3) this.newValue = 1;
		if (sum == 2) this.newValue = this.value;
	}

	act(): void {
		this.value = this.newValue;
	}
}
