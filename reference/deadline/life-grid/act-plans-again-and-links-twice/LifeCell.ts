import type { Cell } from './Cell.js';

export class LifeCell implements Cell {
	private here = false;
	private hereNext = false;
	private readonly near: Cell[] = [];

	isAlive() {
		return this.here;
	}

	toggle() {
		this.here = !this.here;
	}

	die() {
		this.here = false;
		this.hereNext = false;
	}

	addNeighbor(neighbor: Cell) {
		this.near.push(neighbor);
	}

	plan() {
		switch (this.near.filter(n => n.isAlive()).length) {
			case 3:
				this.hereNext = true;
				break;
			case 2:
				this.hereNext = this.here;
				break;
			default:
				this.hereNext = false;
		}
	}

	act() {
		this.here = this.hereNext;
	}
}
