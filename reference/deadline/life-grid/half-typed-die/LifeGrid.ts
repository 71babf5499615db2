import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private g: Cell[][] = [];
	private all: Cell[] = [];

	constructor(rows: number, cols: number) {
		while (this.g.length < rows) {
			let tmp: Cell[] = [];
			while (tmp.length < cols) {
				let c = new LifeCell();
				tmp.push(c);
				this.all.push(c);
			}
			this.g.push(tmp);
		}
		let dx = [-1, -1, -1, 0, 0, 1, 1, 1];
		let dy = [-1, 0, 1, -1, 1, -1, 0, 1];
		for (let i = 0; i < rows; i++)
			for (let j = 0; j < cols; j++)
				for (let k = 0; k < 8; k++) {
					let x = i + dx[k], y = j + dy[k];
					if (x < 0 || y < 0 || x >= rows || y >= cols) continue;
					this.g[i][j].addNeighbor(this.g[x][y]);
				}
	}

	cellAt(row: number, col: number): Cell {
		return this.g[row][col];
	}

	plan(): void {
		for (let c of this.all) c.plan();
	}

	act(): void {
		for (let c of this.all) c.act();
	}
}
