export class Cell {
	private cur: boolean;
	private nxt = false;
	private nbrs: Cell[] = [];
	constructor(v: boolean) { this.cur = v; }
	val() { return this.cur; }
	setVal(v: boolean) { this.cur = v; }
	link(o: Cell) { this.nbrs.push(o); }
	calc() {
		let k = 0;
		for (const o of this.nbrs) if (o.cur) k++;
		if (k < 2 || k > 3) this.nxt = false;
		else if (k == 3) this.nxt = true;
		else this.nxt = this.cur;
	}
	go() { this.cur = this.nxt; }
}
