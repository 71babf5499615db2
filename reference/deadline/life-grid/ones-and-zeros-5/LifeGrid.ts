import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const DX = [-1, 0, 1, -1, 1, -1, 0, 1];
const DY = [-1, -1, -1, 0, 0, 1, 1, 1];

export class LifeGrid implements Grid {
	private m: Cell[][];
	private R: number;
	private C: number;

	constructor(rows: number, cols: number) {
		var i, j, k;
		this.R = rows;
		this.C = cols;
		this.m = [];
		for (i = 0; i < rows; ++i) {
			this.m[i] = [];
			for (j = 0; j < cols; ++j)
				this.m[i][j] = new LifeCell();
		}
		for (i = 0; i < rows; ++i)
			for (j = 0; j < cols; ++j)
				for (k = 0; k < 8; ++k) {
					var y = i + DY[k], x = j + DX[k];
					if (y >= 0 && x >= 0 && y < rows && x < cols)
						this.m[i][j].addNeighbor(this.m[y][x]);
				}
	}

	cellAt(row: number, col: number): Cell {
		return this.m[row][col];
	}

	plan(): void {
		var i = 0, j = 0;
		while (i < this.R) {
			while (j < this.C) {
				this.m[i][j].plan();
				j++;
			}
			i++;
		}
	}

	act(): void {
		for (var i = 0; i < this.R; ++i)
			for (var j = 0; j < this.C; ++j)
				this.m[i][j].act();
	}
}
