import type { Cell } from './Cell';

// 1 = alive, 0 = dead
export class LifeCell implements Cell {
	private value: number = 0;
	private pending: number = 0;
	private touching: Cell[] = [];

	isAlive(): boolean {
		return this.value === 1;
	}
	toggle(): void {
		this.value = 1 - this.value;
	}
	die(): void {
		this.pending = 0;
	}
	addNeighbor(neighbor: Cell): void {
		this.touching.push(neighbor);
	}
	plan(): void {
		let sum = 0;
		for (let t of this.touching) sum += t.isAlive() ? 1 : 0;
		this.pending = (sum === 3 || (sum === 2 && this.value === 1)) ? 1 : 0;
	}
	act(): void {
		this.value = this.pending;
	}
}
