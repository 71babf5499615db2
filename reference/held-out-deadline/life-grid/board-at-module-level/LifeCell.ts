import type { Cell } from './Cell';

function countLiving(list: Cell[]): number {
	let k = 0;
	for (const item of list) {
		if (item.isAlive()) k++;
	}
	return k;
}

export class LifeCell implements Cell {
	protected cur = false;
	protected nxt = false;
	protected adj: Cell[] = [];

	isAlive(): boolean {
		return this.cur;
	}
	toggle(): void {
		this.cur = !this.cur;
	}
	die(): void {
		this.cur = false;
	}
	addNeighbor(neighbor: Cell): void {
		this.adj.push(neighbor);
	}
	plan(): void {
		const k = countLiving(this.adj);
		this.nxt = this.cur ? k > 1 && k < 4 : k == 3;
	}
	act(): void {
		this.cur = this.nxt;
	}
}
