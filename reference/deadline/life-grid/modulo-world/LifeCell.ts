import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private living = false;
	private upcoming = false;
	private readonly adjacent: Array<Cell> = [];

	isAlive(): boolean {
		return this.living;
	}

	toggle(): void {
		this.living = !this.living;
	}

	die(): void {
		this.living = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.adjacent.push(neighbor);
	}

	plan(): void {
		switch (this.adjacent.filter((a) => a.isAlive()).length) {
			case 2:
				this.upcoming = this.living;
				break;
			case 3:
				this.upcoming = true;
				break;
			default:
				this.upcoming = false;
		}
	}

	act(): void {
		this.living = this.upcoming;
	}
}
