import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	// one long list, row after row
	private all: Cell[] = [];
	private height: number;
	private width: number;

	constructor(rows: number, cols: number) {
		this.height = rows;
		this.width = cols;
		for (let n = 0; n < rows * cols; n++) this.all.push(new LifeCell());
		for (let p = 0; p < this.all.length; p++) {
			for (let q = 0; q < this.all.length; q++) {
				const down = Math.abs(Math.floor(p / cols) - Math.floor(q / cols));
				const across = Math.abs(p % cols - q % cols);
				if (Math.max(down, across) === 1) this.all[p].addNeighbor(this.all[q]);
			}
		}
	}

	public cellAt(row: number, col: number): Cell {
		return this.all[row * this.height + col];
	}

	public plan(): void {
		for (const c of this.all) c.plan();
	}

	public act(): void {
		for (const c of this.all) c.act();
	}
}
