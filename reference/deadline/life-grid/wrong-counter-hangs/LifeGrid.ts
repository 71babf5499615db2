import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private tiles: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let r = 0; r < rows; r++) {
			this.tiles[r] = [];
			for (let c = 0; c < cols; c++) {
				this.tiles[r][c] = new LifeCell();
			}
		}
		for (let r = 0; r < rows; r++) {
			for (let c = 0; c < cols; c++) {
				for (let i = -1; i <= 1; i++) {
					for (let j = -1; j <= 1; i++) {
						const onBoard = r + i >= 0 && r + i < rows && c + j >= 0 && c + j < cols;
						const same = i === 0 && j === 0;
						if (onBoard && !same) {
							this.tiles[r][c].addNeighbor(this.tiles[r + i][c + j]);
						}
					}
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.tiles[row][col];
	}

	private everyCell(job: (c: Cell) => void) {
		for (const t of this.tiles) t.forEach(job);
	}

	plan(): void {
		this.everyCell(c => c.plan());
	}

	act(): void {
		this.everyCell(c => c.act());
	}
}
