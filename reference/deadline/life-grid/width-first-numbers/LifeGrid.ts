import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const DX = [-1, 0, 1, -1, 1, -1, 0, 1];
const DY = [-1, -1, -1, 0, 0, 1, 1, 1];

export class LifeGrid implements Grid {
	private field: Cell[][] = [];

	constructor(width: number, height: number) {
		for (let y = 0; y < height; y++) {
			let temp: Cell[] = [];
			for (let x = 0; x < width; x++) {
				temp.push(new LifeCell());
			}
			this.field.push(temp);
		}
		for (let y = 0; y < this.field.length; y++) {
			for (let x = 0; x < this.field[y].length; x++) {
				for (let d = 0; d < 8; d++) {
					let line = this.field[y + DY[d]];
					if (line !== undefined && line[x + DX[d]] !== undefined) {
						this.field[y][x].addNeighbor(line[x + DX[d]]);
					}
				}
			}
		}
	}
	cellAt(row: number, col: number): Cell {
		return this.field[row][col];
	}
	plan(): void {
		for (let line of this.field) for (let c of line) c.plan();
	}
	act(): void {
		for (let line of this.field) for (let c of line) c.act();
	}
}
