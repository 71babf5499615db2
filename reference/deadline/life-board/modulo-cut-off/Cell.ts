export class Cell {
	private cur: boolean = false;
	private nxt: boolean = false;
	private adj: Cell[] = [];

	read(): boolean {
		return this.cur;
	}
	write(b: boolean): void {
		this.cur = b;
	}
	attach(c: Cell): void {
		this.adj.push(c);
	}
	calc(): void {
		var k = 0;
		for (var i = 0; i < this.adj.length; i++) {
			if (this.adj[i].read()) k++;
		}
		switch (k) {
			case 2:
				this.nxt = this.cur;
				break;
			case 3:
				this.nxt = true;
				break;
			default:
				this.nxt = false;
		}
	}
	apply(): void {
		this.cur = this.nxt;
	}
}
