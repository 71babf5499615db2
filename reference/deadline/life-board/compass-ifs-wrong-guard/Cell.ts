export class Cell {
	private living: boolean = false;
	private willLive: boolean = false;
	private nbrs: Array<Cell> = new Array<Cell>();

	add(n: Cell): void { this.nbrs.push(n); }
	isLiving(): boolean { return this.living; }
	setLiving(b: boolean): void { this.living = b; }

	toggle(): void {
		this.living == !this.living;
	}

	check(): void {
		let k = 0;
		this.nbrs.forEach(function (n) {
			if (n.isLiving()) { k++; }
		});
		switch (k) {
			case 2:
				this.willLive = this.living;
				break;
			case 3:
				this.willLive = true;
				break;
			default:
				this.willLive = false;
		}
	}

	change(): void { this.living = this.willLive; }
}
