import { Cell } from './Cell';

export class LifeBoard {
	private g: Cell[][] = [];
	private numRows: number;
	private numCols: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(first: number | boolean[][], second = 0) {
		if (typeof first === 'number') {
			this.numRows = first;
			this.numCols = second;
			this.setup();
		} else {
			this.numRows = first.length;
			this.numCols = first[0].length;
			this.setup();
			this.setState(first);
		}
	}

	private setup(): void {
		for (let r = 0; r < this.numRows; r++) {
			this.g[r] = new Array(this.numCols);
			for (let c = 0; c < this.numCols; c++) { this.g[r][c] = new Cell(); }
		}
		for (let r = 0; r < this.numRows; r++) {
			for (let c = 0; c < this.numCols; c++) {
				const list: Cell[] = [];
				if (this.ok(r - 1, c)) list.push(this.g[r - 1][c]); // N
				if (this.ok(r - 1, c + 1)) list.push(this.g[r - 1][c + 1]); // NE
				if (this.ok(r, c + 1)) list.push(this.g[r][c + 1]); // E
				if (this.ok(r + 1, c + 1)) list.push(this.g[r + 1][c + 1]); // SE
				if (this.ok(r + 1, c)) list.push(this.g[r + 1][c]); // S
				if (this.ok(r - 1, c - 1)) list.push(this.g[r - 1][c - 1]); // SW
				if (this.ok(r, c - 1)) list.push(this.g[r][c - 1]); // W
				if (this.ok(r - 1, c - 1)) list.push(this.g[r - 1][c - 1]); // NW
				this.g[r][c].setAdjacent(list);
			}
		}
	}

	private ok(r: number, c: number): boolean {
		return r > -1 && c > -1 && r < this.numRows && c < this.numCols;
	}

	nextGeneration(): void {
		for (const row of this.g) { for (const x of row) { x.lookAhead(); } }
		for (const row of this.g) { for (const x of row) { x.advance(); } }
	}

	setState(newState: boolean[][]): void {
		for (let r = 0; r < this.numRows; r++) {
			for (let c = 0; c < this.numCols; c++) { this.g[r][c].setLiving(newState[r][c]); }
		}
	}

	getState(currentState: boolean[][]): void {
		for (let r = 0; r < this.numRows; r++) {
			for (let c = 0; c < this.numCols; c++) { currentState[r][c] = this.g[r][c].isLiving(); }
		}
	}

	toggleState(r: number, c: number): void {
		this.g[r][c].setLiving(!this.g[r][c].isLiving());
	}
}
