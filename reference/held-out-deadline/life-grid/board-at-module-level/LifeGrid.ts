import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

let field: Cell[][] = [];

function link(f: Cell[][], r: number, c: number) {
	for (let i = r - 1; i <= r + 1; i++) {
		if (i < 0 || i == f.length) continue;
		for (let j = c - 1; j <= c + 1; j++) {
			if (j < 0 || j == f[i].length) continue;
			if (f[i][j] != f[r][c]) f[r][c].addNeighbor(f[i][j]);
		}
	}
}

export class LifeGrid implements Grid {
	constructor(rows: number, cols: number) {
		field = [];
		for (let r = 0; r < rows; r++) {
			field.push([]);
			for (let c = 0; c < cols; c++) field[r].push(new LifeCell());
		}
		for (let r = 0; r < rows; r++) {
			for (let c = 0; c < cols; c++) link(field, r, c);
		}
	}
	cellAt(row: number, col: number): Cell {
		return field[row][col];
	}
	plan(): void {
		for (const line of field) for (const one of line) one.plan();
	}
	act(): void {
		for (const line of field) for (const one of line) one.act();
	}
}
