import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private cur = false;
	private nxt = false;
	private nbrs: Cell[] = [];

	isAlive(): boolean {
		return this.cur;
	}

	toggle(): void {
		this.cur = !this.cur;
	}

	die(): void {
		if (this.cur ==
	}

	addNeighbor(neighbor: Cell): void {
		this.nbrs[this.nbrs.length] = neighbor;
	}

	plan(): void {
		let cnt = 0;
		let i = 0;
		while (i < this.nbrs.length) {
			if (this.nbrs[i].isAlive()) cnt++;
			i++;
		}
		if (this.cur) this.nxt = cnt == 2 || cnt == 3;
		else this.nxt = cnt >= 3;
	}

	act(): void {
		this.cur = this.nxt;
	}
}
