import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
	private readonly table: Cell[][] = [];

	constructor(private readonly rows: number, private readonly cols: number) {
		for (let y = 0; y < rows; y++) {
			this.table.push(Array.from({ length: cols }, () => new LifeCell()));
		}
		for (let y = 0; y < rows; y++) {
			for (let x = 0; x < cols; x++) {
				this.introduce(y, x);
			}
		}
	}

	private introduce(y: number, x: number): void {
		for (const dy of [-1, 0, 1]) {
			for (const dx of [-1, 0, 1]) {
				if (dy === 0 && dx === 0) {
					continue;
				}
				if (y + dy < 0 || y + dy >= this.rows || x + dx < 0 || x + dx >= this.cols) {
					continue;
				}
				this.cellAt(y, x).addNeighbor(this.cellAt(y + dy, x + dx));
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return this.table[row][col];
	}

	private planRow(line: Cell[]): void {
		for (let x = 0; x < this.cols; x++) {
			line[x].plan();
		}
	}

	plan(): void {
		this.table.forEach((line) => this.planRow(line));
	}

	act(): void {
		this.table.flat().forEach((cell) => cell.act());
	}
}
