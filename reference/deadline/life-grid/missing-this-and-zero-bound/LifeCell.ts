import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private currentState = false;
	private nextState = false;
	private neighbors: Cell[] = [];

	isAlive(): boolean {
		return this.currentState;
	}

	toggle(): void {
		this.currentState = !this.currentState;
	}

	die(): void {
		this.currentState = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.neighbors.push(neighbor);
	}

	countAlive(): number {
		return this.neighbors.filter(function (n) { return n.isAlive(); }).length;
	}

	plan(): void {
		if (this.countAlive() === 3) {
			this.nextState = true;
			return;
		}
		if (this.countAlive() === 2) {
			this.nextState = this.currentState;
			return;
		}
		this.nextState = false;
	}

	act(): void {
		this.currentState = nextState;
	}
}
