import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    protected matrix: LifeCell[][] = [];

    public constructor(rows: number, cols: number)
    {
        for (let i = 0; i < rows; i++)
        {
            this.matrix[i] = [];
            for (let j = 0; j < cols; j++)
                this.matrix[i][j] = new LifeCell();
        }
        for (let i = 0; i < rows; i++)
            for (let j = 0; j < cols; j++)
                for (let k = 0; k < 9; k++)
                {
                    const m = i + Math.floor(k / 3) - 1;
                    const n = j + (k % 3) - 1;
                    if (k != 4 && m >= 0 && n >= 0 && m < rows && n < cols)
                        this.matrix[i][j].addNeighbor(this.matrix[m][n]);
                }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.matrix[row][col];
    }

    public plan(): void
    {
        for (const line of this.matrix)
            for (const item of line)
                item.plan();
    }

    public act(): void
    {
        for (const line of this.matrix)
            for (const item of line)
            {
                // make sure the plan is up to date
                item.plan();
                item.act();
            }
    }
}
