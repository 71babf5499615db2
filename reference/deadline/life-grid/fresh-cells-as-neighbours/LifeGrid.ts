import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private field: LifeCell[][] = [];

	constructor(rows: number, cols: number) {
		for (let r = 0; r < rows; r++) {
			this.field[r] = [];
			for (let c = 0; c < cols; c++) {
				this.field[r][c] = new LifeCell();
			}
		}
		for (let r = 0; r < rows; r++) {
			for (let c = 0; c < cols; c++) {
				for (let u = -1; u <= 1; u++) {
					for (let v = -1; v <= 1; v++) {
						if (u == 0 && v == 0) {
							continue;
						}
						if (r + u >= 0 && r + u < rows) {
							if (c + v >= 0 && c + v < cols) {
								// make the neighbor and add it
								let neighbor = new LifeCell();
								this.field[r][c].addNeighbor(neighbor);
							}
						}
					}
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		let found = this.field[row][col];
		return found;
	}

	plan(): void {
		for (let strip of this.field) {
			for (let one of strip) {
				one.plan();
			}
		}
	}

	act(): void {
		for (let strip of this.field) {
			for (let one of strip) {
				one.act();
			}
		}
	}
}
