import { Cell } from "./Cell";

export class LifeBoard
{
    protected myGrid!: Array<Array<Cell>>;

    public constructor(w: number, h: number);
    public constructor(state: boolean[][]);
    public constructor(arg1: any, arg2?: any)
    {
        if (arguments.length == 2)
        {
            this.initialize(arg2, arg1);
        }
        else
        {
            this.initialize(arg1.length, arg1[0].length);
            this.setState(arg1);
        }
    }

    private initialize(numRows: number, numCols: number): void
    {
        this.myGrid = new Array<Array<Cell>>(numRows);
        for (var i = 0; i < numRows; i++)
        {
            this.myGrid[i] = new Array<Cell>(numCols);
            for (var j = 0; j < numCols; j++)
            {
                this.myGrid[i][j] = new Cell(false);
            }
        }
        for (var i = 0; i < numRows; i++)
        {
            for (var j = 0; j < numCols; j++)
            {
                for (var a = Math.max(0, i - 1); a <= Math.min(numRows - 1, i + 1); a++)
                {
                    for (var b = Math.max(0, j - 1); b <= Math.min(numCols - 1, j + 1); b++)
                    {
                        if (a != i || b != j)
                        {
                            this.myGrid[i][j].addNeighbor(this.myGrid[a][b]);
                        }
                    }
                }
            }
        }
    }

    public getNumRows(): number
    {
        return this.myGrid.length;
    }

    public getNumCols(): number
    {
        return this.myGrid[0].length;
    }

    public nextGeneration(): void
    {
        for (var i = 0; i < this.getNumRows(); i++)
            for (var j = 0; j < this.getNumCols(); j++)
                this.myGrid[i][j].calculateNextState();

        for (var i = 0; i < this.getNumRows(); i++)
            for (var j = 0; j < this.getNumCols(); j++)
                this.myGrid[i][j].applyNextState();
    }

    public setState(newState: boolean[][]): void
    {
        for (var i = 0; i < this.getNumRows(); i++)
            for (var j = 0; j < this.getNumCols(); j++)
                this.myGrid[i][j].setState(newState[i][j]);
    }

    public getState(currentState: boolean[][]): void
    {
        for (var i = 0; i < this.getNumRows(); i++)
            for (var j = 0; j < this.getNumCols(); j++)
                currentState[i][j] = this.myGrid[i][j].getState();
    }

    public toggleState(r: number, c: number): void
    {
        if (this.myGrid[r][c].getState() == true)
        {
            this.myGrid[r][c].setState(false);
        }
        else
        {
            this.myGrid[r][c].setState(true);
        }
    }
}
