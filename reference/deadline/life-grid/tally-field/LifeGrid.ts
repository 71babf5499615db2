import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private table: Cell[][] = [];
	protected everyone: Cell[] = [];

	constructor(rows: number, cols: number) {
		let a = 0;
		while (a < rows) {
			const line: Cell[] = [];
			while (line.length < cols) {
				const fresh = new LifeCell();
				line.push(fresh);
				this.everyone.push(fresh);
			}
			this.table.push(line);
			a++;
		}

		for (a = 0; a < rows; a++) {
			for (let b = 0; b < cols; b++) {
				this.tryAdd(a, b, a - 1, b - 1);
				this.tryAdd(a, b, a - 1, b);
				this.tryAdd(a, b, a - 1, b + 1);
				this.tryAdd(a, b, a, b - 1);
				this.tryAdd(a, b, a, b + 1);
				this.tryAdd(a, b, a + 1, b - 1);
				this.tryAdd(a, b, a + 1, b);
				this.tryAdd(a, b, a + 1, b + 1);
			}
		}
	}

	private tryAdd(a: number, b: number, a2: number, b2: number): void {
		if (a2 < 0 || a2 >= this.table.length) return;
		if (b2 < 0 || b2 >= this.table[0].length) return;
		this.table[a][b].addNeighbor(this.table[a2][b2]);
	}

	cellAt(row: number, col: number): Cell {
		return this.table[row][col];
	}

	plan(): void {
		for (const one of this.everyone) {
			one.plan();
		}
	}

	act(): void {
		for (const one of this.everyone) {
			one.act();
		}
	}
}
