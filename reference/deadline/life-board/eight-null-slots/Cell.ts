export class Cell {
	private on = false;
	private onNext = false;
	// 0 1 2
	// 3 . 4
	// 5 6 7
	private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

	setSlot(index: number, cell: Cell | null): void {
		this.slots[index] = cell;
	}

	value(): boolean {
		return this.on;
	}

	assign(on: boolean): void {
		this.on = on;
	}

	look(): void {
		let seen = 0;
		for (const slot of this.slots) {
			if (slot !== null && slot.value()) seen++;
		}
		this.onNext = seen === 3 || (this.on && seen === 2);
	}

	change(): void {
		this.on = this.onNext;
	}
}
