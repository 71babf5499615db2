export class Cell {
	private cur: boolean = false;
	private nxt: boolean = false;
	private nbrs: Array<Cell> = new Array<Cell>();

	getCur(): boolean { return this.cur; }
	setCur(b: boolean): void { this.cur = b; }
	getNxt(): boolean { return this.nxt; }
	setNxt(b: boolean): void { this.nxt = b; }
	getNbrs(): Array<Cell> { return this.nbrs; }
	addNbr(c: Cell): void { this.nbrs.push(c); }
}
