import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private table: Cell[][] = [];

	constructor(rows: number, cols: number) {
		while (this.table.length < rows) {
			const row: Cell[] = [];
			while (row.length < cols) {
				row.push(new LifeCell());
			}
			this.table.push(row);
		}
		for (let r = 0; r < rows; r++) {
			for (let c = 0; c < cols; c++) {
				for (const n of this.surrounding(r, c)) {
					this.table[r][c].addNeighbor(n);
				}
			}
		}
	}

	private surrounding(row: number, col: number): Cell[] {
		const found: Cell[] = [];
		for (let r = row - 1; r <= row + 1; r++) {
			for (let c = col - 1; c <= col + 1; c++) {
				const isMe = r === row && c === col;
				const exists = r > 0 && c > 0 && r < this.table.length && c < this.table[0].length;
				if (exists && !isMe) found.push(this.table[r][c]);
			}
		}
		return found;
	}

	cellAt(row: number, col: number): Cell {
		return this.table[row][col];
	}

	plan(): void {
		for (const row of this.table) for (const cell of row) cell.plan();
	}

	act(): void {
		for (const row of this.table) for (const cell of row) cell.act();
	}
}
