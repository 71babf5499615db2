import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

// up here because "this" kept giving errors
let board: Cell[][] = [];

function connect(cells: Cell[][], r: number, c: number) {
	for (let i = r - 1; i <= r + 1; i++) {
		for (let j = c - 1; j <= c + 1; j++) {
			if (cells[i] && cells[i][j] && !(i === r && j === c)) {
				cells[r][c].addNeighbor(cells[i][j]);
			}
		}
	}
}

export class LifeGrid implements Grid {
	constructor(rows: number, cols: number) {
		const made: Cell[][] = [];
		for (let r = 0; r < rows; r++) {
			made.push(Array.from({ length: cols }, () => new LifeCell()));
		}
		for (let r = 0; r < rows; r++) {
			for (let c = 0; c < cols; c++) connect(made, r, c);
		}
		board = made;
	}

	cellAt(row: number, col: number): Cell {
		return board[row][col];
	}

	plan(): void {
		board.flat().forEach(cell => cell.plan());
	}

	act(): void {
		board.flat().forEach(cell => cell.act());
	}
}
