export class Cell {
	private on: boolean = false;
	private onNext: boolean = false;
	private nearby: Cell[] = [];
	private x: number;
	private y: number;

	constructor(x: number, y: number) {
		this.x = x;
		this.y = y;
	}

	addNearby(c: Cell): void {
		this.nearby.push(c);
	}

	isOn(): boolean {
		return this.on;
	}

	turn(on: boolean): void {
		this.on = on;
	}

	calculate(): void {
		let count = 0;
		this.nearby.forEach(function (c) {
			if (c.isOn()) count++;
		});
		switch (count) {
			case 2:
				this.onNext = this.on;
				break;
			case 3:
				this.onNext = true;
				break;
			default:
				this.onNext = false;
		}
	}

	advance(): void {
		this.on = this.onNext;
	}

	toString(): string {
		return "(" + this.x + "," + this.y + ") " + (this.on ? "alive" : "dead");
	}
}
