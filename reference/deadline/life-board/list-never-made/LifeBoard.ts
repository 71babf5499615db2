import { Cell } from './Cell';

export default class LifeBoard {
	private world: Cell[][] = [];
	private w: number;
	private h: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(x: number | boolean[][], h = 0) {
		this.w = typeof x === 'number' ? x : x[0].length;
		this.h = typeof x === 'number' ? h : x.length;
		for (let r = 0; r < this.h; r++) {
			this.world[r] = [];
			for (let c = 0; c < this.w; c++) this.world[r][c] = new Cell();
		}
		for (let r = 0; r < this.h; r++) {
			for (let c = 0; c < this.w; c++) {
				const me = this.world[r][c];
				this.tryLink(me, r - 1, c - 1);
				this.tryLink(me, r - 1, c);
				this.tryLink(me, r - 1, c + 1);
				this.tryLink(me, r, c - 1);
				this.tryLink(me, r, c + 1);
				this.tryLink(me, r + 1, c - 1);
				this.tryLink(me, r + 1, c);
				this.tryLink(me, r + 1, c + 1);
			}
		}
		if (typeof x !== 'number') this.setState(x);
	}

	private tryLink(me: Cell, r: number, c: number): void {
		if (r > 0 && c > 0 && r < this.h && c < this.w) {
			me.attach(this.world[r][c]);
		}
	}

	nextGeneration(): void {
		for (const row of this.world) row.forEach(c => c.stage());
		for (const row of this.world) row.forEach(c => c.commit());
	}

	setState(newState: boolean[][]): void {
		for (let r = 0; r < this.h; r++) {
			for (let c = 0; c < this.w; c++) this.world[r][c].set(newState[r][c]);
		}
	}

	getState(currentState: boolean[][]): void {
		for (let r = 0; r < this.h; r++) {
			for (let c = 0; c < this.w; c++) currentState[r][c] = this.world[r][c].get();
		}
	}

	toggleState(r: number, c: number): void {
		this.world[r][c].set(!this.world[r][c].get());
	}
}
