import { Cell } from "./Cell";

export class LifeBoard {
	private _columns: Cell[][] = []; // [x][y] like in maths
	private _w = 0;
	private _h = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(w: number | boolean[][], h?: number) {
		if (w instanceof Array) {
			this.create(w[0].length, w.length);
			this.setState(w);
		} else {
			this.create(w, h!);
		}
	}

	private create(w: number, h: number) {
		this._w = w;
		this._h = h;
		for (let x = 0; x < w; x++) {
			const column = [];
			for (let y = 0; y < h; y++) column.push(new Cell());
			this._columns.push(column);
		}
		for (let x = 0; x < w; x++)
			for (let y = 0; y < h; y++)
				this._columns[x][y].neighbours = this.ring(x, y);
	}

	private ring(x: number, y: number): Cell[] {
		const result: Cell[] = [];
		for (let i = x - 1; i <= x + 1; i++) {
			for (let j = y - 1; j <= y + 1; j++) {
				if (i === x && j === y) continue;
				const inside = i >= 0 && j >= 0 && i < this._w && j < this._h;
				result.push(inside ? this._columns[i][j] : new Cell(false));
			}
		}
		return result;
	}

	nextGeneration(): void {
		for (const column of this._columns) {
			for (const cell of column) {
				cell.lookAround();
				cell.moveOn();
			}
		}
	}

	setState(newState: boolean[][]): void {
		for (let x = 0; x < this._w; x++)
			for (let y = 0; y < this._h; y++)
				this._columns[x][y].alive = newState[y][x];
	}

	getState(currentState: boolean[][]): void {
		for (let x = 0; x < this._w; x++)
			for (let y = 0; y < this._h; y++)
				currentState[y][x] = this._columns[x][y].alive;
	}

	toggleState(r: number, c: number): void {
		this._columns[c][r].alive = !this._columns[c][r].alive;
	}
}
