import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private breathing = false;
	private fate = false;
	private family: Cell[] = [];

	isAlive(): boolean {
		return this.breathing;
	}

	toggle(): void {
		this.breathing = !this.breathing;
	}

	// back to a brand new cell
	die(): void {
		this.breathing = false;
		this.fate = false;
		this.family = [];
	}

	addNeighbor(neighbor: Cell): void {
		this.family.push(neighbor);
	}

	plan(): void {
		let n = 0;
		this.family.forEach(f => {
			if (f.isAlive()) n++;
		});
		this.fate = n === 3 || (n === 2 && this.breathing);
	}

	act(): void {
		this.breathing = this.fate;
	}
}
