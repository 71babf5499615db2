import { Cell } from "./Cell";

export class LifeBoard {
	private columns: Cell[][] = []; // columns[x][y]
	private width = 0;
	private height = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		if (typeof widthOrState === "number") {
			this.setup(widthOrState, h);
			return;
		}
		this.setup(widthOrState[0].length, widthOrState.length);
		this.setState(widthOrState);
	}

	private setup(width: number, height: number): void {
		this.width = width;
		this.height = height;
		for (let x = 0; x < width; x++) {
			this.columns.push([]);
			for (let y = 0; y < height; y++) {
				this.columns[x].push(new Cell(x, y));
			}
		}
		for (let x = 0; x < width; x++) {
			for (let y = 0; y < height; y++) {
				for (let x2 = Math.max(0, x - 1); x2 <= Math.min(width - 1, x + 1); x2++) {
					for (let y2 = Math.max(0, y - 1); y2 <= Math.min(height - 1, y + 1); y2++) {
						if (x2 != x || y2 != y) this.columns[x][y].addNearby(this.columns[x2][y2]);
					}
				}
			}
		}
	}

	nextGeneration(): void {
		for (const column of this.columns) {
			for (const c of column) {
				c.calcuate();
			}
		}
		for (const column of this.columns) {
			for (const c of column) {
				c.advance();
			}
		}
	}

	setState(newState: boolean[][]): void {
		for (let x = 0; x < this.width; x++) {
			for (let y = 0; y < this.height; y++) {
				this.columns[x][y].turn(newState[y][x]);
			}
		}
	}

	getState(currentState: boolean[][]): void {
		for (let x = 0; x < this.width; x++) {
			for (let y = 0; y < this.height; y++) {
				currentState[y][x] = this.columns[x][y].isOn();
			}
		}
	}

	toggleState(r: number, c: number): void {
		this.columns[c][r].turn(!this.columns[c][r].isOn());
	}
}
