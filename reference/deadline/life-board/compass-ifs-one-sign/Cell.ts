export class Cell {
	private living = false;
	private willLive = false;
	private adjacent: Cell[] = [];

	isLiving(): boolean { return this.living; }
	setLiving(b: boolean): void { this.living = b; }
	setAdjacent(list: Cell[]): void { this.adjacent = list; }

	private countLiving(): number {
		let k = 0;
		this.adjacent.forEach(function (a) {
			if (a.isLiving()) { k++; }
		});
		return k;
	}

	lookAhead(): void {
		switch (this.countLiving()) {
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

	advance(): void { this.living = this.willLive; }
}
