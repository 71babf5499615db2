import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

function makeRow(size: number): Cell[] {
	const out: Cell[] = [];
	for (let i = 0; i < size; i++) out.push(new LifeCell());
	return out;
}

export class LifeGrid implements Grid {
	private layout: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let i = 0; i < rows; i++) this.layout.push(makeRow(cols));
		for (let i = 0; i < rows; i++) {
			for (let j = 0; j < cols; j++) {
				for (const v of [i - 1, i, i + 1].filter(n => n >= 0 && n < rows)) {
					for (const h of [j - 1, j, j + 1].filter(n => n >= 0 && n < cols)) {
						if (v != i || h != j) this.layout[i][j].addNeighbor(this.layout[v][h]);
					}
				}
			}
		}
	}

	cellAt(row: Number, col: Number): Cell {
		return this.layout[row][col];
	}

	plan(): void {
		for (const c of this.layout.flat()) c.plan();
	}

	act(): void {
		for (const c of this.layout.flat()) c.act();
	}
}
