export class Cell {
	private on = false;
	private onNext = false;
	private adj: Cell[] = [];

	isOn(): boolean { return this.on; }
	setOn(v: boolean): void { this.on = v; }
	connect(c: Cell): void { this.adj.push(c); }

	private countOn(): number {
		let k = 0;
		for (const c of this.adj) {
			if (c.on) k++;
		}
		return k;
	}

	compute(): void {
		const k = countOn();
		if (this.on) {
			this.onNext = k >= 2 && k <= 3;
		} else {
			this.onNext = k === 3;
		}
	}

	apply(): void { this.on = this.onNext; }
}
