export class Cell {
	private others: Cell[] = [];
	private currentState: boolean;
	private later: boolean;

	constructor(start: boolean = false) {
		this.currentState = start;
		this.later = start;
	}

	assign(newValue: boolean): void {
		this.currentState = newValue;
		this.later = newValue;
	}

	getValue(): boolean {
		if (this.currentState == true) {
			return true;
		} else {
			return false;
		}
	}

	connect(other: Cell): void {
		this.others.push(other);
	}

	private countLive(): number {
		const onlyLive = this.others.filter((each) => each.getValue());
		const liveCount = onlyLive.length;
		return liveCount;
	}

	workOutNext(): void {
		const liveCount = this.countLive();
		// rules from a website
		if (this.currentState) {
			if (liveCount == 2 || liveCount == 3) {
				this.later = true;
			} else {
				this.later = false;
			}
		} else {
			if (liveCount == 3 || liveCount == 6) {
				this.later = true;
			} else {
				this.later = false;
			}
		}
	}

	commit(): void {
		this.currentState = this.later;
	}
}
