import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    private myCells: LifeCell[][];

    public constructor(rows: number, cols: number)
    {
        this.myCells = new Array(rows);
        for (let r = 0; r < rows; r++)
        {
            this.myCells[r] = new Array(cols);
            for (let c = 0; c < cols; c++)
                this.myCells[r][c] = new LifeCell();
        }

        for (let r = 0; r < rows; r++)
            for (let c = 0; c < cols; c++)
                this.introduce(r, c);
    }

    private isValid(r: number, c: number): boolean
    {
        return r >= 0 && c >= 0 && r < this.myCells.length && c < this.myCells[0].length;
    }

    private introduce(r: number, c: number): void
    {
        for (let x = r - 1; x <= r + 1; x++)
        {
            for (let y = c - 1; y <= c + 1; y++)
            {
                if (this.isValid(x, y))
                    this.myCells[r][c].addNeighbor(this.myCells[x][y]);
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.myCells[row][col];
    }

    public plan(): void
    {
        for (let r = 0; r < this.myCells.length; r++)
            for (let c = 0; c < this.myCells[0].length; c++)
                this.myCells[r][c].plan();
    }

    public act(): void
    {
        for (let r = 0; r < this.myCells.length; r++)
            for (let c = 0; c < this.myCells[0].length; c++)
                this.myCells[r][c].act();
    }
}
