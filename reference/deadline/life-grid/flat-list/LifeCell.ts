import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private state: boolean = false;
	private nextState: boolean = false;
	private touching: Array<Cell> = new Array<Cell>();

	isAlive(): boolean {
		return this.state;
	}

	toggle(): void {
		this.state = !this.state;
	}

	die(): void {
		this.state = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.touching.push(neighbor);
	}

	private howManyAlive(): number {
		return this.touching.reduce((sum, c) => sum + (c.isAlive() ? 1 : 0), 0);
	}

	plan(): void {
		switch (this.howManyAlive()) {
			case 2:
				this.nextState = this.state;
			case 3:
				this.nextState = true;
				break;
			default:
				this.nextState = false;
		}
	}

	act(): void {
		this.state = this.nextState;
	}
}
