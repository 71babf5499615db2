import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private alive = false;
	private fate = false;
	private tally = 0;
	private ring: Cell[] = [];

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
		this.ring.push(neighbor);
	}

	plan(): void {
		for (let member of this.ring) {
			if (member.isAlive()) {
				this.tally++;
			}
		}
		if (this.tally == 3) {
			this.fate = true;
		}
		else if (this.tally == 2 && this.alive) {
			this.fate = true;
		}
		else {
			this.fate = false;
		}
	}

	act(): void {
		this.alive = this.fate;
		this.tally = 0; // ready for next time
	}
}
