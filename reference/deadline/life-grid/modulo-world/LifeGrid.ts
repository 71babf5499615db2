import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private world: Array<Array<Cell>> = [];

	constructor(private rows: number, private cols: number) {
		for (let y = 0; y < rows; y++) {
			this.world.push([]);
			for (let x = 0; x < cols; x++) this.world[y].push(new LifeCell());
		}
		for (let y = 0; y < rows; y++) {
			for (let x = 0; x < cols; x++) this.link(y, x);
		}
	}

	private link(y: number, x: number): void {
		for (let dy = -1; dy < 2; dy++) {
			for (let dx = -1; dx < 2; dx++) {
				if (dy === 0 && dx === 0) continue;
				// % keeps the index inside the array
				const ny = (y + dy + this.rows) % this.rows;
				const nx = (x + dx + this.cols) % this.cols;
				this.world[y][x].addNeighbor(this.world[ny][nx]);
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.world[row][col];
	}

	plan(): void {
		for (const line of this.world) {
			for (const square of line) square.plan();
		}
	}

	act(): void {
		for (const line of this.world) {
			for (const square of line) {
				// make sure the plan is up to date
				square.plan();
				square.act();
			}
		}
	}
}
