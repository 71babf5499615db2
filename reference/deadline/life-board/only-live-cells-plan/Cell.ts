/**
 * One square of the board. You choose its constructor and its methods.
 */
export class Cell {
	private living: boolean = false;
	private newStatus: boolean = false;
	private nearby: Cell[] = [];

	link(toAdd: Cell): void {
		const end = this.nearby.length;
		this.nearby[end] = toAdd;
	}

	changeTo(value: boolean): void {
		this.living = value;
	}

	// getter
	checkAlive() {
		return this.living;
	}

	prepare(): void {
		let liveCount = 0;
		for (let k = 0; k < this.nearby.length; k++) {
			if (this.nearby[k].checkAlive()) {
				liveCount++;
			}
		}

		switch (liveCount) {
			case 2:
			this.newStatus = this.living;
			break;
			case 3:
			this.newStatus = true;
			break;
			default:
			this.newStatus = false;
		}
	}

	// only call after everyone has done prepare
	tick() {
		this.living = this.newStatus;
	}
}
