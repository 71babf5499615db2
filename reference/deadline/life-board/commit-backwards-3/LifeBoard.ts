import { Cell } from './Cell';

export class LifeBoard {
	private cells: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0) {
		if (typeof widthOrState == 'number') this.fromSize(widthOrState, h);
		else this.fromState(widthOrState);
	}

	private fromSize(w: number, h: number) {
		for (var i = 0; i < h; i++) {
			this.cells[i] = [];
			for (var j = 0; j < w; j++) this.cells[i][j] = new Cell(false);
		}
		for (var i = 0; i < h; i++)
			for (var j = 0; j < w; j++)
				for (var k = -1; k <= 1; k++)
					for (var l = -1; l <= 1; l++)
						this.cells[i][j].addNeighbor(this.cells[i + k]?.[j + l]);
	}

	private fromState(s: boolean[][]) {
		for (var i = 0; i < s.length; i++) {
			this.cells[i] = [];
			for (var j = 0; j < s[0].length; j++) this.cells[i][j] = new Cell(s[i][j]);
		}
		for (var i = 0; i < s.length; i++)
			for (var j = 0; j < s[0].length; j++)
				for (var k = -1; k <= 1; k++)
					for (var l = -1; l <= 1; l++)
						this.cells[i][j].addNeighbor(this.cells[i + k]?.[j + l]);
	}

	/** Moves every cell on by one generation, all at once. */
	nextGeneration(): void {
		for (var row of this.cells) for (var cell of row) cell.findNextState();
		for (var row of this.cells) for (var cell of row) cell.updateState();
	}

	/** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
	setState(newState: boolean[][]): void {
		for (var i = 0; i < this.cells.length; i++)
			for (var j = 0; j < this.cells[i].length; j++) this.cells[i][j].setState(newState[i][j]);
	}

	/** Writes each cell's state into `currentState`, which is the board's size. */
	getState(currentState: boolean[][]): void {
		for (var i = 0; i < this.cells.length; i++)
			for (var j = 0; j < this.cells[i].length; j++) currentState[i][j] = this.cells[i][j].getState();
	}

	/** Flips the cell at row `r`, column `c` between alive and dead. */
	toggleState(r: number, c: number): void {
		this.cells[r][c].setState(!cells[r][c].getState());
	}
}
