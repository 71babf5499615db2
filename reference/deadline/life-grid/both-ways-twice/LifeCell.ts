import type { Cell } from './Cell';

export class LifeCell implements Cell {
	private cur = false;
	private nxt = false;
	private adj: Cell[] = [];

	isAlive(): boolean {
		return this.cur;
	}
	toggle(): void {
		this.cur = this.cur ? false : true;
	}
	die(): void {
		this.cur = false;
	}
	addNeighbor(neighbor: Cell): void {
		this.adj[this.adj.length] = neighbor;
	}
	plan(): void {
		let k = 0;
		this.adj.forEach(a => { if (a.isAlive()) k++; });
		this.nxt = k == 3 || (k == 2 && this.cur);
	}
	act(): void {
		this.cur = this.nxt;
	}
}
