import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    protected myCells: Cell[][];

    public constructor(rows: number, cols: number)
    {
        this.myCells = new Array<Cell[]>(rows);
        for (let r = 0; r < rows; r++)
        {
            this.myCells[r] = new Array<Cell>(cols);
            for (let c = 0; c < cols; c++)
            {
                this.myCells[r][c] = new LifeCell();
            }
        }
        for (let r = 0; r < rows; r++)
        {
            for (let c = 0; c < cols; c++)
            {
                this.connect(r, c);
            }
        }
    }

    private connect(row: number, col: number): void
    {
        const lastRow: number = Math.min(row + 1, this.myCells.length - 1);
        const lastCol: number = Math.min(col + 1, this.myCells[0].length - 1);
        for (let r = Math.max(row - 1, 0); r <= lastRow; r++)
        {
            for (let c = Math.max(col - 1, 0); c <= lastCol; c++)
            {
                if (r != row || c != col)
                {
                    this.myCells[row][col].addNeighbor(this.myCells[r][c]);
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
        for (const row of this.myCells)
        {
            for (const cell of row)
            {
                cell.plan();
            }
        }
    }

    public act(): void
    {
        for (const row of this.myCells)
        {
            for (const cell of row)
            {
                cell.act();
            }
        }
    }
}
