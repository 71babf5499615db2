import type { Cell } from './Cell';

type Status = 'alive' | 'dead';

export class LifeCell implements Cell {
	private status: Status = 'dead';
	private fate: Status = 'dead';
	private readonly nearby = new Array<Cell>();

	isAlive(): boolean {
		return this.status === 'alive';
	}

	toggle(): void {
		this.status = this.isAlive() ? 'dead' : 'alive';
	}

	die(): void {
		this.status = 'dead';
	}

	addNeighbor(neighbor: Cell): void {
		this.nearby.push(neighbor);
	}

	private liveNearby(): number {
		return this.nearby.reduce((sum, cell) => sum + (cell.isAlive() ? 1 : 0), 0);
	}

	plan(): void {
		const live = this.liveNearby();
		this.fate = 'dead';
		if (this.isAlive()) {
			if (live === 2 || live === 3) {
				this.fate = 'alive';
			}
		} else if (live === 3) {
			this.fate = 'alive';
		}
	}

	act(): void {
		this.status = this.fate;
	}
}
