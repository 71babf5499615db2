import { Cell } from './Cell';

export class LifeBoard
{
	private myCells: Cell[][] = [];

	constructor(w: number, h: number);
	constructor(state: boolean[][]);
	constructor(widthOrState: number | boolean[][], h = 0)
	{
		if (typeof widthOrState == 'number')
		{
			this.initialize(h, widthOrState);
		}
		else
		{
			this.initialize(widthOrState.length, widthOrState[0].length);
			this.setState(widthOrState);
		}
	}

	private initialize(numRows: number, numCols: number): void
	{
		for (let i = 0; i < numRows; i++)
		{
			this.myCells[i] = [];
			for (let j = 0; j < numCols; j++)
			{
				this.myCells[i][j] = new Cell(false);
			}
		}
		for (let i = 0; i < numRows; i++)
		{
			for (let j = 0; j < numCols; j++)
			{
				for (let a = i - 1; a <= i + 1; a++)
				{
					for (let b = j - 1; b <= j + 1; b++)
					{
						if (a >= 0 && b >= 0 && a < numRows && b < numCols && !(a == i && b == j))
						{
							this.myCells[i][j].addNeighbor(this.myCells[a][b]);
						}
					}
				}
			}
		}
	}

	public nextGeneration(): void
	{
		for (const row of this.myCells)
			for (const cell of row)
				cell.calculate();
		for (const row of this.myCells)
			for (const cell of row)
				cell.update();
	}

	public setState(newState: boolean[][]): void
	{
		for (let i = 0; i < newState.length; i++)
			for (let j = 0; j < newState[i].length; j++)
				this.myCells[i][j].setMyState(newState[i][j]);
	}

	public getState(currentState: boolean[][]): void
	{
		for (let i = 0; i < currentState.length; i++)
			for (let j = 0; j < currentState[i].length; j++)
				currentState[i][j] = this.myCells[i][j].getMyState();
	}

	public toggleState(r: number, c: number): void
	{
		this.myCells[r][c].setMyState(!this.myCells[r][c].getMyState());
	}
}
