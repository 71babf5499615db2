import { Cell } from "./Cell";

export class LifeBoard {
	private cell_grid: Cell[][] = [];
	private n_rows: number;
	private n_cols: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(w_or_state: number | boolean[][], h = 0) {
		this.n_rows = typeof w_or_state === "number" ? h : w_or_state.length;
		this.n_cols = typeof w_or_state === "number" ? w_or_state : w_or_state[0].length;
		for (let i = 0; i < this.n_rows; i++) {
			this.cell_grid.push([]);
			for (let j = 0; j < this.n_cols; j++) {
				this.cell_grid[i].push(new Cell());
			}
		}
		for (let i = 0; i < this.n_rows; i++) {
			for (let j = 0; j < this.n_cols; j++) {
				this.hook_up(i, j);
			}
		}
		if (typeof w_or_state !== "number") {
			this.setState(w_or_state);
		}
	}

	private hook_up(i: number, j: number): void {
		for (let a = Math.max(0, i - 1); a <= Math.min(this.n_rows - 1, i + 1); a++) {
			for (let b = Math.max(0, j - 1); b <= Math.min(this.n_cols - 1, j + 1); b++) {
				if (a !== i || b !== j) {
					this.cell_grid[i][j].add_near(this.cell_grid[a][b]);
				}
			}
		}
	}

	nextGeneration(): void {
		this.cell_grid.forEach((row) => row.forEach((x) => x.calc_next()));
		this.cell_grid.forEach((row) => row.forEach((x) => x.do_next()));
	}

	setState(newState: boolean[][]): void {
		for (let i = 0; i < this.n_rows; i++) {
			for (let j = 0; j < this.n_cols; j++) {
				this.cell_grid[i][j].set_alive(newState[i][j]);
			}
		}
	}

	toggleState(r: number, c: number): void {
		this.cell_grid[r][c].set_alive(!this.cell_grid[r][c].get_alive());
	}

	getState(currentState: boolean[][]): void {
		for (let i = 0; i < this.n_rows; i++) {
			for (let j = 0; j < this.
		}
	}
}
