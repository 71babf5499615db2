import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const DR = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC = [-1, 0, 1, -1, 1, -1, 0, 1];

export class LifeGrid implements Grid {
	private theGrid: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let row = 0; row < rows; row++) {
			this.theGrid[row] = [];
			for (let col = 0; col < cols; col++) {
				this.theGrid[row][col] = new LifeCell();
			}
		}
		for (let row = 0; row < rows; row++) {
			for (let col = 0; col < cols; col++) {
				for (let d = 0; d < 8; d++) {
					const r = row + DR[d], c = col + DC[d];
					if (r >= 0 && r < rows && c >= 0 && c < cols) this.theGrid[row][col].addNeighbor(this.theGrid[r][c]);
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.theGrid[row][col];
	}

	plan(): void {
		for (const row of this.theGrid) {
			for (const cell of row) {
				cell.plan();
			}
		}
	}

	act(): void {
		for (const row of this.theGrid) {
			for (const cell of row) {
				cell.plan(); // make sure its up to date
				cell.act();
			}
		}
	}
}
