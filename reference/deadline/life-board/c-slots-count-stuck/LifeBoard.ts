import { Cell } from './Cell';

const DR = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC = [-1, 0, 1, -1, 1, -1, 0, 1];

export class LifeBoard {
	private m: Cell[][] = [];
	private w = 0;
	private h = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(arg: number | boolean[][], h = 0) {
		if (typeof arg === 'number') {
			this.init(arg, h);
			return;
		}
		this.init(arg[0].length, arg.length);
		this.setState(arg);
	}

	/* allocate + link */
	private init(w: number, h: number): void {
		let i, j, k;
		this.w = w;
		this.h = h;
		for (i = 0; i < h; ++i) {
			this.m[i] = [];
			for (j = 0; j < w; ++j) this.m[i][j] = new Cell();
		}
		for (i = 0; i < h; ++i)
			for (j = 0; j < w; ++j)
				for (k = 0; k < 8; ++k) {
					const y = i + DR[k], x = j + DC[k];
					if (y < 0 || y >= h || x < 0 || x >= w) continue;
					this.m[i][j].link(this.m[y][x]);
				}
	}

	nextGeneration(): void {
		let i, j;
		for (i = 0; i < this.h; ++i) for (j = 0; j < this.w; ++j) this.m[i][j].eval();
		for (i = 0; i < this.h; ++i) for (j = 0; j < this.w; ++j) this.m[i][j].latch();
	}

	setState(newState: boolean[][]): void {
		for (let i = 0; i < this.h; ++i)
			for (let j = 0; j < this.w; ++j)
				if (newState[i][j]) this.m[i][j].put(true);
	}

	getState(currentState: boolean[][]): void {
		for (let i = 0; i < this.h; ++i)
			for (let j = 0; j < this.w; ++j)
				currentState[i][j] = this.m[i][j].get();
	}

	toggleState(r: number, c: number): void {
		this.m[r][c].put(!this.m[r][c].get());
	}
}
