import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private alive = false;
	private future = false;
	private group: Cell[] = [];

	isAlive(): boolean {
		return this.alive;
	}

	toggle(): void {
		this.alive = this.alive === false;
	}

	die(): void {
		this.alive = false;
	}

	addNeighbor(neighbor: Cell): void {
		this.group.push(neighbor);
	}

	plan(): void {
		let liveOnes = 0;
		let deadOnes = 0;
		for (const g of this.group) {
			if (g.isAlive()) {
				liveOnes++;
			} else {
				deadOnes++;
			}
		}
		if (this.alive) {
			this.future = liveOnes === 2 || liveOnes === 3;
		} else {
			// dead cell rule
			this.future = deadOnes === 3;
		}
	}

	act(): void {
		this.alive = this.future;
	}
}
