export class Cell {
	private living = false;
	private livingNext = false;
	private eight!: Cell[];

	introduce(eight: Cell[]): void {
		this.eight = eight;
	}

	isLiving(): boolean {
		return this.living;
	}

	revive(): void {
		this.living = true;
	}

	kill(): void {
		this.living = false;
	}

	private static fate(living: boolean, company: number): boolean {
		if (company === 3) return true;
		if (company === 2) return living;
		return false;
	}

	planAhead(): void {
		let company = 0;
		for (let i = 0; i < 8; i++) {
			if (this.eight[i].isLiving()) company++;
		}
		this.livingNext = Cell.fate(this.living, company);
	}

	moveOn(): void {
		this.living = this.livingNext;
	}
}
