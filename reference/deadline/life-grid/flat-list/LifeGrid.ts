import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// I keep all the cells in one long list, row after row
export class LifeGrid implements Grid {
	private list: Cell[] = [];
	private height: number;
	private width: number;

	constructor(rows: number, cols: number) {
		this.height = rows;
		this.width = cols;
		for (let i = 0; i < rows * cols; i++) {
			this.list.push(new LifeCell());
		}
		for (let i = 0; i < this.list.length; i++) {
			const r = Math.floor(i / cols);
			const c = i % cols;
			for (let rr = r - 1; rr < r + 2; rr++) {
				for (let cc = c - 1; cc < c + 2; cc++) {
					if (rr < 0 || cc < 0 || rr >= rows || cc >= cols) continue;
					const j = rr * cols + cc;
					if (j != i) this.list[i].addNeighbor(this.list[j]);
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.list[row * this.height + col];
	}

	plan(): void {
		for (const cell of this.list) {
			cell.plan();
		}
	}

	act(): void {
		for (const cell of this.list) {
			cell.act();
		}
	}
}
