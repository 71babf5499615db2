import type { Cell } from './Cell.js';

function nextValue(alive: boolean, count: number): boolean {
	if (count === 3) return true;
	if (count === 2) return alive;
	return false;
}

export class LifeCell implements Cell {
	private value = false;
	private pending = false;
	private links: Cell[] = [];

	isAlive(): boolean {
		return this.value;
	}

	toggle(): void {
		this.value = !this.value;
	}

	die(): void {
		if (!this.value) {
			this.value = false;
		}
	}

	addNeighbor(neighbor: Cell): void {
		this.links.push(neighbor);
	}

	plan(): void {
		this.pending = nextValue(this.value, this.links.filter(l => l.isAlive()).length);
	}

	act(): void {
		this.value = this.pending;
	}
}
