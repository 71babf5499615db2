import { Cell } from './Cell';

export class LifeBoard {
	private m: Cell[][] = [];
	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(q: number | boolean[][], h = 0) {
		const w = typeof q === 'number' ? q : q[0].length;
		if (typeof q !== 'number') h = q.length;
		while (this.m.length < h) {
			const row: Cell[] = [];
			while (row.length < w) row.push(new Cell());
			this.m.push(row);
		}
		this.m.forEach((row, r) => row.forEach((_, c) => this.hookUp(r, c)));
		if (typeof q !== 'number') this.setState(q);
	}
	private hookUp(r: number, c: number) {
		let dr = -1;
		let dc = -1;
		while (dr <= 1) {
			while (dc <= 1) {
				const o = this.m[r + dr]?.[c + dc];
				if (o && o !== this.m[r][c]) this.m[r][c].add(o);
				dc++;
			}
			dr++;
		}
	}
	nextGeneration(): void {
		const all = this.m.flat();
		let i = 0;
		while (i < all.length) all[i++].first();
		while (i > 0) all[--i].second();
	}
	setState(newState: boolean[][]): void {
		this.m.forEach((row, r) => row.forEach((x, c) => x.set(newState[r][c])));
	}
	getState(currentState: boolean[][]): void {
		this.m.forEach((row, r) => row.forEach((x, c) => currentState[r][c] = x.get()));
	}
	toggleState(r: number, c: number): void {
		this.m[r][c].set(!this.m[r][c].get());
	}
}
