import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const AROUND = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, 0], [1, 1]];

export class LifeGrid implements Grid {
	private squares: Cell[][] = [];

	constructor(rows: number, cols: number) {
		for (let a = 0; a < rows; a++) {
			this.squares[a] = [];
			for (let b = 0; b < rows; b++) {
				this.squares[a][b] = new LifeCell();
			}
		}
		this.squares.forEach((line, y) => {
			line.forEach((cell, x) => {
				for (const [dy, dx] of AROUND) {
					const found = this.squares[y + dy]?.[x + dx];
					if (found) cell.addNeighbor(found);
				}
			});
		});
	}

	cellAt(row: number, col: number): Cell {
		return this.squares[row][col];
	}

	plan(): void {
		this.squares.flat().forEach((cell) => cell.plan());
	}

	act(): void {
		this.squares.flat().forEach((cell) => cell.act());
	}
}
