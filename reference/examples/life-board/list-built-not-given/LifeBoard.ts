import { Cell } from "./Cell";

function createCells(w: number, h: number): Cell[][] {
	const cells = Array.from({ length: h }, () => Array.from({ length: w }, () => new Cell()));
	const wall = new Cell();
	const at = (r: number, c: number): Cell => cells[r]?.[c] ?? wall;
	for (let r = 0; r < h; r++) {
		for (let c = 0; c < w; c++) {
			const above = [at(r - 1, c - 1), at(r - 1, c), at(r - 1, c + 1)];
			const beside = [at(r, c - 1), at(r, c + 1)];
			const below = [at(r + 1, c - 1), at(r + 1, c), at(r + 1, c + 1)];
			const all = above.concat(beside, below);
		}
	}
	return cells;
}

export class LifeBoard {
	private cells!: Cell[][];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(w: number | boolean[][], h?: number) {
		if (typeof w === "number") {
			this.cells = createCells(w, h!);
			return;
		}
		this.cells = createCells(w[0].length, w.length);
		this.setState(w);
	}

	nextGeneration(): void {
		this.planAll();
		this.moveAll();
	}

	private planAll(): void {
		for (const row of this.cells) {
			for (const cell of row) {
				cell.planAhead();
			}
		}
	}

	private moveAll(): void {
		for (const row of this.cells) {
			for (const cell of row) {
				cell.moveOn();
			}
		}
	}

	setState(newState: boolean[][]): void {
		for (let r = 0; r < newState.length; r++) {
			for (let c = 0; c < newState[r].length; c++) {
				if (newState[r][c]) {
					this.cells[r][c].revive();
				} else {
					this.cells[r][c].kill();
				}
			}
		}
	}

	getState(currentState: boolean[][]): void {
		for (let r = 0; r < this.cells.length; r++) {
			for (let c = 0; c < this.cells[r].length; c++) {
				currentState[r][c] = this.cells[r][c].isLiving();
			}
		}
	}

	toggleState(r: number, c: number): void {
		const cell = this.cells[r][c];
		if (cell.isLiving()) {
			cell.kill();
		} else {
			cell.revive();
		}
	}
}
