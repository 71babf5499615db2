import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const DR = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC = [-1, 0, 1, -1, 1, -1, 0, 1];

export default class LifeGrid implements Grid {
	private g: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let r = 0; r < rows; r++) {
			this.g[r] = [];
			for (let c = 0; c < cols; c++) this.g[r][c] = new LifeCell();
		}
		for (let r = 0; r < rows; r++)
			for (let c = 0; c < cols; c++)
				for (let d = 0; d < 8; d++) {
					const nr = r + DR[d], nc = c + DC[d];
					if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
					this.link(this.g[r][c], this.g[nr][nc]);
				}
	}
	// undirected edge
	private link(a: Cell, b: Cell) {
		a.addNeighbor(b);
		b.addNeighbor(a);
	}
	cellAt(row: number, col: number): Cell {
		return this.g[row][col];
	}
	plan(): void {
		this.g.flat().forEach(x => x.plan());
	}
	act(): void {
		this.g.flat().forEach(x => x.act());
	}
}
