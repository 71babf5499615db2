import { Cell } from './Cell';

export class LifeBoard {
	private grid: Cell[][];
	private w: number;
	private h: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(x: number | boolean[][], h = 0) {
		this.w = typeof x === 'number' ? x : x[0].length;
		this.h = typeof x === 'number' ? h : x.length;
		this.grid = new Array(this.h);
		for (let row = 0; row < this.h; row++) {
			this.grid[row] = new Array(this.w);
			for (let col = 0; col < this.w; col++) {
				this.grid[row][col] = new Cell();
				if (typeof x !== 'number') { this.grid[row][col].setLiving(x[row][col]); }
			}
		}
		for (let row = 0; row < this.h; row++) {
			for (let col = 0; col < this.w; col++) { this.connect(row, col); }
		}
	}

	private connect(row: number, col: number): void {
		const g = this.grid;
		const me = g[row][col];
		if (row > 0) me.add(g[row-1][col]); //N
		if (row > 0 && col < this.w-1) me.add(g[row-1][col+1]); //NE
		if (col < this.w-1) me.add(g[row][col+1]); //E
		if (row < this.h-1 && col < this.w-1) me.add(g[row+1][col+1]); //SE
		if (row < this.h-1) me.add(g[row+1][col]); //S
		if (row < this.h-1 && col > 1) me.add(g[row+1][col-1]); //SW
		if (col > 0) me.add(g[row][col-1]); //W
		if (row > 0 && col > 0) me.add(g[row-1][col-1]); //NW
	}

	nextGeneration(): void {
		for (const line of this.grid) { for (const one of line) { one.check(); } }
		for (const line of this.grid) { for (const one of line) { one.change(); } }
	}

	setState(newState: boolean[][]): void {
		for (let row = 0; row < this.h; row++) {
			for (let col = 0; col < this.w; col++) { this.grid[row][col].setLiving(newState[row][col]); }
		}
	}

	getState(currentState: boolean[][]): void {
		for (let row = 0; row < this.h; row++) {
			for (let col = 0; col < this.w; col++) { currentState[row][col] = this.grid[row][col].isLiving(); }
		}
	}

	toggleState(r: number, c: number): void {
		this.grid[r][c].toggle();
	}
}
