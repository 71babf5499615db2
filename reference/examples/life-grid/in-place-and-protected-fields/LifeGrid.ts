import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

/**
 * A rectangle of LifeCells.
 */
export class LifeGrid implements Grid
{
    private myCells: LifeCell[][];
    private myRows: number;
    private myCols: number;

    public constructor(rows: number, cols: number)
    {
        this.myRows = rows;
        this.myCols = cols;
        this.myCells = new Array<LifeCell[]>(this.myRows);
        for (let i: number = 0; i < this.myRows; i++)
        {
            this.myCells[i] = new Array<LifeCell>(this.myCols);
            for (let j: number = 0; j < this.myCols; j++)
            {
                this.myCells[i][j] = new LifeCell();
            }
        }
        for (let i: number = 0; i < this.myRows; i++)
        {
            for (let j: number = 0; j < this.myCols; j++)
            {
                this.setUpNeighbors(i, j);
            }
        }
    }

    public getRows(): number
    {
        return this.myRows;
    }

    public getCols(): number
    {
        return this.myCols;
    }

    private isValid(i: number, j: number): boolean
    {
        return i >= 0 && j >= 0 && i < this.getRows() && j < this.getCols();
    }

    private setUpNeighbors(i: number, j: number): void
    {
        for (let a: number = -1; a <= 1; a++)
        {
            for (let b: number = -1; b <= 1; b++)
            {
                if ((a != 0 || b != 0) && this.isValid(i + a, j + b))
                {
                    this.myCells[i][j].addNeighbor(this.myCells[i + a][j + b]);
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.myCells[row][col];
    }

    public plan(): void
    {
        for (let i: number = 0; i < this.myRows; i++)
        {
            for (let j: number = 0; j < this.myCols; j++)
            {
                this.myCells[i][j].plan();
                this.myCells[i][j].act();
            }
        }
    }

    public act(): void
    {
        for (let i: number = 0; i < this.myRows; i++)
        {
            for (let j: number = 0; j < this.myCols; j++)
            {
                this.myCells[i][j].act();
            }
        }
    }
}
