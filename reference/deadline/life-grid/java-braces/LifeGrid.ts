import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    private myCells: LifeCell[][];
    protected numRows: number;
    protected numCols: number;

    public constructor(rows: number, cols: number)
    {
        this.numRows = rows;
        this.numCols = cols;
        this.myCells = new Array(rows);
        for (let i = 0; i < rows; i++)
        {
            this.myCells[i] = new Array(cols);
            for (let j = 0; j < cols; j++)
            {
                this.myCells[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++)
        {
            for (let j = 0; j < cols; j++)
            {
                this.setUpNeighbors(i, j);
            }
        }
    }

    private setUpNeighbors(row: number, col: number): void
    {
        for (let i = row - 1; i <= row + 1; i++)
        {
            for (let j = col - 1; j <= col + 1; j++)
            {
                if (this.isValid(i, j) && !(i == row && j == col))
                {
                    this.myCells[row][col].addNeighbor(this.myCells[i][j]);
                }
            }
        }
    }

    private isValid(row: number, col: number): boolean
    {
        return (row >= 0 && row < this.numRows && col >= 0 && col < this.numCols);
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.myCells[row][col];
    }

    public plan(): void
    {
        for (let i = 0; i < this.numRows; i++)
        {
            for (let j = 0; j < this.numCols; j++)
            {
                this.myCells[i][j].plan();
            }
        }
    }

    public act(): void
    {
        for (let i = 0; i < this.numRows; i++)
        {
            for (let j = 0; j < this.numCols; j++)
            {
                this.myCells[i][j].act();
            }
        }
    }
}
