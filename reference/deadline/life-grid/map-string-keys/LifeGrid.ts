import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private lookup = new Map<string, Cell>();

	constructor(rows: number, cols: number) {
		for (let r = 0; r < rows; r++)
			for (let c = 0; c < cols; c++)
				this.lookup.set(this.key(r, c), new LifeCell());

		for (let r = 0; r < rows; r++)
			for (let c = 0; c < cols; c++)
				for (let y = r - 1; y < r + 2; y++)
					for (let x = c - 1; x < c + 2; x++) {
						if (y < 0 || x < 0 || y >= rows || x >= cols) continue;
						if (y === r && x === c) continue;
						this.cellAt(r, c).addNeighbor(this.cellAt(y, x));
					}
	}

	private key(r: number, c: number): string {
		return `${r}${c}`;
	}

	cellAt(row: number, col: number): Cell {
		return this.lookup.get(this.key(row, col))!;
	}

	plan(): void {
		this.lookup.forEach(cell => cell.plan());
	}

	act(): void {
		this.lookup.forEach(cell => cell.act());
	}
}
