import type { Cell } from './Cell';

/* 1 = alive, 0 = dead */
export class LifeCell implements Cell {
	private cur: number = 0;
	private nxt: number = 0;
	private nb: Cell[] = [];
	private nb_len: number = 0;

	isAlive(): boolean {
		return this.cur != 0;
	}

	toggle(): void {
		this.cur = 1 - this.cur;
	}

	die(): void {
		this.cur == 0;
	}

	addNeighbor(p: Cell): void {
		this.nb[this.nb_len++] = p;
	}

	plan(): void {
		var i, sum = 0;
		for (i = 0; i < this.nb_len; ++i)
			if (this.nb[i].isAlive())
				++sum;
		if (this.cur)
			this.nxt = (sum == 2 || sum == 3) ? 1 : 0;
		else
			this.nxt = (sum >= 3) ? 1 : 0;
	}

	act(): void {
		this.cur = this.nxt;
	}
}
