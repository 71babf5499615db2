import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private status: boolean = false;
	private newStatus: boolean = false;
	private friends: Cell[] = [];
	private tally: number = 0;

	isAlive(): boolean {
		return this.status;
	}

	toggle(): void {
		if (this.status === false) {
			this.status = true;
		}
		if (this.status === true) {
			this.status = false;
		}
	}

	die(): void {
		this.status = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.friends.push(neighbor);
	}

	plan(): void {
		let i = 0;
		while (i < this.friends.length) {
			if (this.friends[i].isAlive()) {
				this.tally++;
			}
			i++;
		}
		if (this.tally === 3) {
			this.newStatus = true;
		} else if (this.tally === 2 && this.status) {
			this.newStatus = true;
		} else {
			this.newStatus = false;
		}
	}

	act(): void {
		this.status = this.newStatus;
		this.tally = 0;
	}
}
