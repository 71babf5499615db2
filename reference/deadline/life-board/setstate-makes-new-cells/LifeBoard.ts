// setState starts again with fresh cells
import { Cell } from "./Cell";

export class LifeBoard {
	private matrix: Cell[][] = [];
	private numRows: number = 0;
	private numCols: number = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		let pattern: boolean[][] | null = null;
		if (Array.isArray(widthOrState)) {
			pattern = widthOrState;
			this.numRows = pattern.length;
			this.numCols = pattern[0].length;
		} else {
			this.numRows = h;
			this.numCols = widthOrState;
		}
		this.init();
		if (pattern !== null) {
			this.setState(pattern);
		}
		this.wireUp();
		// console.log(this.matrix);
	}

	private init(): void {
		this.matrix = new Array(this.numRows);
		for (let i = 0; i < this.numRows; i++) {
			this.matrix[i] = new Array(this.numCols);
			for (let j = 0; j < this.numCols; j++) {
				const fresh = new Cell();
				this.matrix[i][j] = fresh;
			}
		}
	}

	private wireUp(): void {
		// link both ways so I only need 4 directions
		for (let i = 0; i < this.numRows; i++) {
			for (let j = 0; j < this.numCols; j++) {
				const here = this.matrix[i][j];
				if (j + 1 < this.numCols) {
					const east = this.matrix[i][j + 1];
					here.connect(east);
					east.connect(here);
				}
				if (i + 1 < this.numRows) {
					const south = this.matrix[i + 1][j];
					here.connect(south);
					south.connect(here);
				}
				if (i + 1 < this.numRows && j + 1 < this.numCols) {
					const southEast = this.matrix[i + 1][j + 1];
					here.connect(southEast);
					southEast.connect(here);
				}
				if (i + 1 < this.numRows && j > 0) {
					const southWest = this.matrix[i + 1][j - 1];
					here.connect(southWest);
					southWest.connect(here);
				}
			}
		}
	}

	// Moves every cell on by one generation, all at once.
	nextGeneration(): void {
		for (let i = 0; i < this.numRows; i++) {
			for (let j = 0; j < this.numCols; j++) {
				const cell = this.matrix[i][j];
				cell.workOutNext();
			}
		}
		// has to be a separate loop!!
		for (let i = 0; i < this.numRows; i++) {
			for (let j = 0; j < this.numCols; j++) {
				const cell = this.matrix[i][j];
				cell.commit();
			}
		}
	}

	// copies the array into the board
	setState(newState: boolean[][]): void {
		for (let i = 0; i < this.numRows; i++) {
			for (let j = 0; j < this.numCols; j++) {
				this.matrix[i][j] = new Cell(newState[i][j]);
			}
		}
	}

	// copies the board into the array
	getState(currentState: boolean[][]): void {
		for (let i = 0; i < this.numRows; i++) {
			for (let j = 0; j < this.numCols; j++) {
				if (this.matrix[i][j].getValue()) {
					currentState[i][j] = true;
				} else {
					currentState[i][j] = false;
				}
			}
		}
	}

	// flips one cell
	toggleState(r: number, c: number): void {
		if (this.matrix[r][c].getValue() == true) {
			this.matrix[r][c].assign(false);
		} else {
			this.matrix[r][c].assign(true);
		}
	}

	// for debugging
	toString(): string {
		let text = "";
		for (let i = 0; i < this.numRows; i++) {
			for (let j = 0; j < this.numCols; j++) {
				if (this.matrix[i][j].getValue()) {
					text += "#";
				} else {
					text += ".";
				}
			}
			text += "\n";
		}
		return text;
	}
}
