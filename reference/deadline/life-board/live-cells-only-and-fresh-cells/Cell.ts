export class Cell {
	private current: boolean;
	private upcomingState: boolean;
	private adjacent: Cell[];

	constructor() {
		this.current = false;
		this.upcomingState = false;
		this.adjacent = [];
	}

	getCurrent(): boolean {
		return this.current;
	}

	changeTo(value: boolean): void {
		this.current = value;
	}

	/** Remember one more neighbour. */
	connect(who: Cell): void {
		this.adjacent = [...this.adjacent, who];
	}

	private aliveAround(): number {
		let count = 0;
		for (const cell of this.adjacent) {
			if (cell.getCurrent()) count++;
		}
		return count;
	}

	prepare(): void {
		const n = this.aliveAround();
		this.upcomingState = n === 3 || (this.current && n === 2);
	}

	applyNext(): void {
		this.current = this.upcomingState;
	}
}
