// Game of Life assignment
import {Cell} from './Cell'

export class LifeBoard {
	private cells: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		if (typeof widthOrState === 'number') {
			this.makeCells(h, widthOrState);
		} else {
			this.makeCells(widthOrState.length, widthOrState[0].length);
			this.setState(widthOrState);
		}
	}

	nextGeneration(): void {
		for (const row of this.cells.keys()) {
			for (const col of this.cells[row].keys()) {
				this.cells[row][col].computeNext();
			}
		}
		// second time round, swap them over
		for (let k = 0; k < this.
	}

	setState(newState: boolean[][]): void {
		for (const row of this.cells.keys()) {
			for (const col of this.cells[row].keys()) {
				this.cells[row][col].makeState(newState[row][col]);
			}
		}
	}

	getState(currentState: boolean[][]): void {
		const size = this.cells.length;
		for (let p = 0; p < size; p++) {
			for (let q = 0; q < size; q++) {
				currentState[p][q] = this.cells[p][q].getAlive();
			}
		}
	}

	toggleState(r: number, c: number): void {
		if (this.cells[r][c].getAlive()) {
			this.cells[r][c].makeState(false);
		} else {
			this.cells[r][c].makeState(true);
		}
	}

	private makeCells(rows: number, cols: number): void {
		for (let row = 0; row < rows; row++) {
			const line: Cell[] = [];
			for (let col = 0; col < cols; col++) {
				line.push(new Cell());
			}
			this.cells.push(line);
		}
		this.wire();
	}

	private wire(): void {
		const dRow = [-1, -1, -1, 0, 0, 1, 1, 1];
		const dCol = [-1, 0, 1, -1, 1, -1, 0, 1];
		for (const row of this.cells.keys()) {
			for (const col of this.cells[row].keys()) {
				for (let d = 0; d < 8; d++) {
					const newRow = row + dRow[d];
					const newCol = col + dCol[d];
					if (newRow >= 0 && newRow < this.cells.length && newCol >= 0 && newCol < this.cells[0].length) {
						this.cells[row][col].connect(this.cells[newRow][newCol]);
					}
				}
			}
		}
	}
}
