export class Cell {
	private here = false;
	private coming = false;
	private beside: Cell[] = [];

	occupied() { return this.here; }
	place(b: boolean) { this.here = b; }
	join(c: Cell) { this.beside.push(c); }
	before() {
		let i = 0, num = 0;
		while (i < this.beside.length) {
			if (this.beside[i].occupied()) num++;
			i++;
		}
		this.coming = num == 3 || (num == 2 && this.here);
	}
	after() { this.here = this.coming; }
}
