import { Cell } from "./Cell";

// The board for the Game of Life
export class LifeBoard
{
	private theBoard: Cell[][] = [];
	private numRows: number = 0;
	private numCols: number = 0;

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0)
	{
		if (typeof widthOrState == "number")
		{
			this.initialize(h, widthOrState);
		}
		else
		{
			this.initialize(widthOrState.length, widthOrState[0].length);
			this.setState(widthOrState);
		}
	}

	private initialize(rows: number, cols: number): void
	{
		this.numRows = rows;
		this.numCols = cols;
		this.makeCells();
		this.linkCells();
	}

	private makeCells(): void
	{
		for (let i: number = 0; i < this.numRows; i++)
		{
			let oneRow: Cell[] = [];
			for (let j: number = 0; j < this.numCols; j++)
			{
				oneRow.push(new Cell());
			}
			this.theBoard.push(oneRow);
		}
	}

	private linkCells(): void
	{
		for (let i: number = 0; i < this.numRows; i++)
		{
			for (let j: number = 0; j < this.numCols; j++)
			{
				let me: Cell = this.theBoard[i][j];
				if (i > 0)
				{
					me.addNeighbour(this.theBoard[i - 1][j]);
					if (j > 0)
					{
						me.addNeighbour(this.theBoard[i - 1][j - 1]);
					}
					if (j < this.numCols - 1)
					{
						me.addNeighbour(this.theBoard[i - 1][j + 1]);
					}
				}
				if (j > 0)
				{
					me.addNeighbour(this.theBoard[i][j - 1]);
				}
				if (j < this.numCols - 1)
				{
					me.addNeighbour(this.theBoard[i][j + 1]);
				}
				if (i < this.numRows - 1)
				{
					if (j > 0)
					{
						me.addNeighbour(this.theBoard[i + 1][j - 1]);
					}
					if (j < this.numCols - 1)
					{
						me.addNeighbour(this.theBoard[i + 1][j + 1]);
					}
					me.addNeighbour(this.theBoard[i + 1][j]);
				}
			}
		}
	}

	public nextGeneration(): void
	{
		for (let i: number = 0; i < this.numRows; i++)
		{
			for (let j: number = 0; j < this.numCols; j++)
			{
				this.theBoard[i][j].calculateNextState();
			}
		}
		for (let i: number = 0; i < this.numRows; i++)
		{
			for (let j: number = 0; j < this.numCols; j++)
			{
				this.theBoard[i][j].applyNextState();
			}
		}
	}

	public setState(newState: boolean[][]): void
	{
		for (let i: number = 0; i < this.numRows; i++)
		{
			for (let j: number = 0; j < this.numCols; j++)
			{
				this.theBoard[i][j].setCurrentState(newState[i][j]);
			}
		}
	}

	public getState(currentState: boolean[][]): void
	{
		for (let i: number = 0; i < this.numRows; i++)
		{
			for (let j: number = 0; j < this.numCols; j++)
			{
				currentState[i][j] = this.theBoard[i][j].getCurrentState();
			}
		}
	}

	public toggleState(r: number, c: number): void
	{
		let value: boolean = this.theBoard[r][c].getCurrentState();
		value = !value;
		this.theBoard[r][c].setCurrentState(value);
	}
}
