import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private data: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let i = 0; i < rows; i++) {
			const oneRow: Cell[] = [];
			for (let j = 0; j < cols; j++) {
				oneRow.push(new LifeCell());
			}
		}
		for (const [i, oneRow] of this.data.entries()) {
			for (const [j, cell] of oneRow.entries()) {
				for (let k = 0; k < 9; k++) {
					if (k == 4) continue; // middle
					const n = this.data[i + Math.floor(k / 3) - 1]?.[j + k % 3 - 1];
					if (n) cell.addNeighbor(n);
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.data[row][col];
	}

	plan(): void {
		this.data.forEach(r => r.forEach(c => c.plan()));
	}

	act(): void {
		this.data.forEach(r => r.forEach(c => c.act()));
	}
}
