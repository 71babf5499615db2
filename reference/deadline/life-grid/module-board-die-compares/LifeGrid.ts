import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

let board: Cell[][] = [];

export class LifeGrid implements Grid {
	constructor(rows: number, cols: number) {
		board = [];
		for (var i = 0; i < rows; i++) {
			board[i] = [];
			for (var j = 0; j < cols; j++) board[i][j] = new LifeCell();
		}
		var di = [-1, -1, -1, 0, 0, 1, 1, 1];
		var dj = [-1, 0, 1, -1, 1, -1, 0, 1];
		for (var i = 0; i < rows; i++) {
			for (var j = 0; j < cols; j++) {
				for (var k = 0; k < 8; k++) {
					var a = i + di[k], b = j + dj[k];
					if (a > -1 && a < rows && b > -1 && b < cols) board[i][j].addNeighbor(board[a][b]);
				}
			}
		}
	}

	cellAt(row: number, col: number): Cell {
		return board[row][col];
	}

	plan(): void {
		for (var r of board) for (var x of r) x.plan();
	}

	act(): void {
		for (var r of board) for (var x of r) x.act();
	}
}
