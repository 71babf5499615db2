export class Cell {
	private a = false; // alive
	private b = false; // alive next turn
	private n: Cell[] = [];
	get() { return this.a; }
	set(x: boolean) { this.a = x; }
	add(c: Cell) { this.n[this.n.length] = c; }
	first() {
		let i = 0, sum = 0;
		while (i < this.n.length) {
			if (this.n[i].get()) sum++;
			i++;
		}
		this.b = sum === 3 || (sum === 2 && this.a);
	}
	second() { this.a = this.b; }
}
