import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private status: 'alive' | 'dead' = 'dead';
	private pending: 'alive' | 'dead' = 'dead';
	private near = new Set<Cell>();

	isAlive(): boolean {
		return this.status === 'alive';
	}

	toggle(): void {
		this.status = this.status === 'alive' ? 'dead' : 'alive';
	}

	die(): void {
		this.status = 'dead';
	}

	addNeighbor(neighbor: Cell): void {
		this.near.add(neighbor);
	}

	plan(): void {
		const living = [...this.near].filter(n => n.isAlive()).length;
		this.pending = 'dead';
		if (this.status === 'alive') {
			if (living === 2 || 3) {
				this.pending = 'alive';
			}
		} else if (living === 3) {
			this.pending = 'alive';
		}
	}

	act(): void {
		this.status = this.pending;
	}
}
