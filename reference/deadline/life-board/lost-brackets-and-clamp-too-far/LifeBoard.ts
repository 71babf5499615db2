import { Cell } from "./Cell";

export class LifeBoard {
	private board: Cell[][] = [];
	private rows = 0;
	private cols = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(wOrState: number | boolean[][], h = 0) {
		let given: boolean[][] | null = null;
		if (typeof wOrState == "number") {
			this.cols = wOrState;
			this.rows = h;
		} else {
			given = wOrState;
			this.cols = given[0].length;
			this.rows = given.length;
		}

		this.board = Array.from({ length: this.rows }, () => Array.from({ length: this.cols }, () => new Cell(false)));

		for (let row = 0; row < this.rows; row++) {
			for (let col = 0; col < this.cols; col++) {
				const top = Math.max(0, row - 1);
				const bottom = Math.min(this.rows, row + 1);
				const left = Math.max(0, col - 1);
				const right = Math.min(this.cols - 1, col + 1);
				for (let a = top; a <= bottom; a++) {
					for (let b = left; b <= right; b++) {
						if (a != row || b != col) {
							this.board[row][col].link(this.board[a][b]);
						}
					}
				}
			}
		}

		if (given != null) {
			this.setState(given);
		}
	}

	private firstPass() {
		for (let row = 0; row < this.rows; row++) {
			for (let col = 0; col < this.cols; col++) {
				this.board[row][col].prepare();
			}
		}
	}

	private secondPass() {
		for (let row = 0; row < this.rows; row++) {
			for (let col = 0; col < this.cols; col++) {
				this.board[row][col].update();
			}
		}
	}

	public nextGeneration(): void {
		this.firstPass();
		this.secondPass();
	}

	public setState(newState: boolean[][]): void {
		newState.forEach((values, row) => {
			values.forEach((v, col) => {
				this.board[row][col].setCurrent(v);
			});
		});
	}

	// writes each cell's state into `currentstate`
	public getState(currentState: boolean[][]): void {
		for (let row = 0; row < this.rows; row++) {
			for (let col = 0; col < this.cols; col++) {
				if (this.board[row][col].lives()) {
					currentState[row][col] = true;
				}
			}
		}
	}

	// flips the cell at row `r`, column `c`
	public toggleState(r: number, c: number): void {
		if (this.board[r][c].lives()) {
			this.board[r][c].setCurrent(false);
		} else {
			this.board[r][c].setCurrent(true);
		}
	}
}
