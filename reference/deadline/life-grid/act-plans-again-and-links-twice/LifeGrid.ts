import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export class LifeGrid implements Grid {
	private readonly map: LifeCell[][] = [];

	constructor(rows: number, cols: number) {
		for (let y = 0; y < rows; y++) {
			this.map[y] = [];
			for (let x = 0; x < cols; x++) this.map[y][x] = new LifeCell();
		}
		for (let y = 0; y < rows; y++) {
			for (let x = 0; x < cols; x++) {
				for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, rows - 1); j++) {
					for (let i = Math.max(x - 1, 0); i <= Math.min(x + 1, cols - 1); i++) {
						if (j == y && i == x) continue;
						this.map[y][x].addNeighbor(this.map[j][i]);
						this.map[j][i].addNeighbor(this.map[y][x]); // and the other way
					}
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.map[row][col];
	}

	plan() {
		for (const cell of this.map.flat()) {
			cell.plan();
		}
	}

	act() {
		for (const cell of this.map.flat()) {
			cell.plan(); // just in case
			cell.act();
		}
	}
}
