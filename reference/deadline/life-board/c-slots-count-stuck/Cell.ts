const MAX_NB = 8;

export class Cell {
	private cur: boolean = false;
	private nxt: boolean = false;
	private nb: Cell[] = new Array(MAX_NB);
	private nb_len: number = 0;

	link(p: Cell): void {
		this.nb[this.nb_len] = p;
	}

	get(): boolean { return this.cur; }
	put(v: boolean): void { this.cur = v; }

	eval(): void {
		let i, sum = 0;
		for (i = 0; i < this.nb_len; ++i)
			sum += this.nb[i].cur ? 1 : 0;
		switch (sum) {
		case 2: this.nxt = this.cur; break;
		case 3: this.nxt = true; break;
		default: this.nxt = false;
		}
	}

	latch(): void { this.cur = this.nxt; }
}
