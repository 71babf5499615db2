import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private alive = false;
	private verdict = false;
	private neighborStates: boolean[] = [];

	isAlive(): boolean {
		return this.alive;
	}

	toggle(): void {
		this.alive = !this.alive;
	}

	die(): void {
		this.alive = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.neighborStates.push(neighbor.isAlive());
	}

	plan(): void {
		const trues = this.neighborStates.filter(s => s).length;
		if (trues == 2) {
			this.verdict = this.alive;
		} else {
			this.verdict = trues == 3;
		}
	}

	act(): void {
		this.alive = this.verdict;
	}
}
