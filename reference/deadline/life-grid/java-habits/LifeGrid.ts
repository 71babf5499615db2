import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    theGrid: LifeCell[][];
    private numRows: number;
    private numCols: number;

    public constructor(rows: number, cols: number)
    {
        this.numRows = rows;
        this.numCols = cols;
        this.theGrid = new Array(rows);
        for (let i = 0; i < rows; i++)
        {
            this.theGrid[i] = new Array(cols);
            for (let j = 0; j < cols; j++)
            {
                this.theGrid[i][j] = new LifeCell();
            }
        }

        for (let i = 0; i < rows; i++)
        {
            for (let j = 0; j < cols; j++)
            {
                for (let a = i - 1; a <= i + 1; a++)
                {
                    for (let b = j - 1; b <= j + 1; b++)
                    {
                        if (a >= 0 && a < rows && b >= 0 && b < cols && !(a == i && b == j))
                        {
                            this.theGrid[i][j].addNeighbor(this.theGrid[a][b]);
                        }
                    }
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.theGrid[row][col];
    }

    public plan(): void
    {
        for (let i = 0; i < this.numRows; i++)
        {
            for (let j = 0; j < this.numCols; j++)
            {
                this.theGrid[i][j].plan();
            }
        }
    }

    public act(): void
    {
        for (let i = 0; i < this.numRows; i++)
        {
            for (let j = 0; j < this.numCols; j++)
            {
                this.theGrid[i][j].act();
            }
        }
    }
}
