// dead cells are skipped to make it faster
import { Cell } from './Cell';

export class LifeBoard {
	private field: Cell[][] = [];
	private rows: number = 0;
	private cols: number = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		let pattern: boolean[][] | null = null;
		if (Array.isArray(widthOrState)) {
			pattern = widthOrState;
			this.rows = pattern.length;
			this.cols = pattern[0].length;
		} else {
			this.rows = h;
			this.cols = widthOrState;
		}
		this.createGrid();
		if (pattern !== null) {
			this.setState(pattern);
		}
		this.findNeighbours();
		// console.log(this.field);
	}

	private createGrid(): void {
		for (let y = 0; y < this.rows; y++) {
			const line: Cell[] = [];
			for (let x = 0; x < this.cols; x++) {
				line.push(new Cell());
			}
			this.field.push(line);
		}
	}

	private findNeighbours(): void {
		for (let y = 0; y < this.rows; y++) {
			for (let x = 0; x < this.cols; x++) {
				for (let dr = -1; dr <= 1; dr++) {
					for (let dc = -1; dc <= 1; dc++) {
						if (dr === 0 && dc === 0) {
							continue;
						}
						const nr = y + dr;
						const nc = x + dc;
						if (nr >= 0 && nr < this.rows && nc >= 0 && nc < this.cols) {
							this.field[y][x].link(this.field[nr][nc]);
						}
					}
				}
			}
		}
	}

	nextGeneration(): void {
		for (let y = 0; y < this.rows; y++) {
			for (let x = 0; x < this.cols; x++) {
				if (this.field[y][x].checkAlive()) {
					this.field[y][x].prepare();
				}
			}
		}
		for (let y = 0; y < this.rows; y++) {
			for (let x = 0; x < this.cols; x++) {
				if (this.field[y][x].checkAlive()) {
					this.field[y][x].tick();
				}
			}
		}
	}

	setState(newState: boolean[][]): void {
		for (let y = 0; y < this.rows; y++) {
			for (let x = 0; x < this.cols; x++) {
				if (newState[y][x] == true) {
					this.field[y][x].changeTo(true);
				} else {
					this.field[y][x].changeTo(false);
				}
			}
		}
	}

	getState(currentState: boolean[][]): void {
		for (let y = 0; y < this.rows; y++) {
			for (let x = 0; x < this.cols - 1; x++) {
				currentState[y][x] = this.field[y][x].checkAlive();
			}
		}
	}

	toggleState(r: number, c: number): void {
		const before = this.field[r][c].checkAlive();
		const after = !before;
		// console.log(before, after);
		this.field[r][c].changeTo(after);
	}
}
