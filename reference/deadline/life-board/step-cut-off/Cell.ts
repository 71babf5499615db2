export class Cell {
	private currentState: boolean = false; // true means alive
	private next: boolean = false; // for the next turn
	private others: Array<Cell> = new Array<Cell>();

	getAlive(): boolean {
		if (this.currentState == true) {
			return true;
		}
		return false;
	}

	makeState(newValue: boolean): void {
		this.currentState = newValue;
	}

	/** Remember one more neighbour. */
	connect(who: Cell): void {
		this.others = [...this.others, who];
	}

	computeNext(): void {
		const number = this.aliveAround();
		if (this.currentState && number < 2) {
			this.next = false; // underpopulation
		} else if (this.currentState && number > 3) {
			this.next = false; // overpopulation
		} else if (!this.currentState && number === 3) {
			this.next = true; // reproduction
		} else {
			this.next = this.currentState;
		}
	}

	private aliveAround(): number {
		let count = 0;
		for (const cell of this.others) {
			if (cell.getAlive()) count++;
		}
		return count;
	}

	// only call this after computeNext
	moveOn() {
		this.makeState(this.next);
	}
}
