import { Cell } from "./Cell";

export class LifeBoard
{
	private _cells: Cell[][];
	private _numRows: number;
	private _numCols: number;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(first: any, second?: number)
	{
		if (second === undefined)
		{
			this._numRows = first.length;
			this._numCols = first[0].length;
		}
		else
		{
			this._numRows = second;
			this._numCols = first;
		}
		this._cells = new Array(this._numRows);
		var row = 0;
		while (row < this._numRows)
		{
			this._cells[row] = new Array(this._numCols);
			var col = 0;
			while (col < this._numCols)
			{
				this._cells[row][col] = new Cell();
				col++;
			}
			row++;
		}
		for (row = 0; row < this._numRows; row++)
		{
			for (col = 0; col < this._numCols; col++)
			{
				this.findNeighbors(row, col);
			}
		}
		if (second === undefined)
		{
			this.setState(first);
		}
	}

	private findNeighbors(row: number, col: number): void
	{
		var top = Math.max(row - 1, 0);
		var bottom = Math.min(row + 1, this._numRows);
		var left = Math.max(col - 1, 0);
		var right = Math.min(col + 1, this._numCols - 1);
		for (var a = top; a <= bottom; a++)
		{
			for (var b = left; b <= right; b++)
			{
				if (a != row || b != col)
				{
					this._cells[row][col].addNeighbor(this._cells[a][b]);
				}
			}
		}
	}

	nextGeneration(): void
	{
		for (var row = 0; row < this._numRows; row++)
		{
			for (var col = 0; col < this._numCols; col++)
			{
				this._cells[row][col].calculate();
			}
		}
		for (var row = 0; row < this._numRows; row++)
		{
			for (var col = 0; col < this._numCols; col++)
			{
				this._cells[row][col].tick();
			}
		}
	}

	setState(newState: boolean[][]): void
	{
		for (var row = 0; row < this._numRows; row++)
		{
			for (var col = 0; col < this._numCols; col++)
			{
				this._cells[row][col].alive = newState[row][col];
			}
		}
	}

	getState(currentState: boolean[][]): void
	{
		var row = 0;
		while (row < this._numRows)
		{
			var col = 0;
			while (col < this._numCols)
			{
				currentState[row][col] = this._cells[row][col].alive;
				col++;
			}
			row++;
		}
	}

	toggleState(r: number, c: number): void
	{
		this._cells[r][c].alive = !this._cells[r][c].alive;
	}
}
