// ==================
// CELL CLASS
// ==================
export class Cell {
	// ---- fields ----
	private cur = false;
	private nxt = false;
	private adj: Cell[] = [];

	// ---- getters / setters ----
	getCur(): boolean { return this.cur; }
	setCur(v: boolean): void { this.cur = v; }
	setAdj(list: Cell[]): void { this.adj = list; }

	// ---- logic ----
	calcNxt(): void {
		let cnt = 0;
		for (const a of this.adj) cnt += Number(a.getCur());
		if (cnt < 2) this.nxt = false;
		else if (cnt > 3) this.nxt = false;
		else if (cnt === 3) this.nxt = true;
		else this.nxt = this.cur;
	}

	swap(): void { this.cur = this.nxt; }
}
