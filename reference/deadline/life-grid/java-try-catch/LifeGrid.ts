import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    protected matrix: Array<Array<Cell>> = [];

    public constructor(rows: number, cols: number)
    {
        for (let i = 0; i < rows; i++)
        {
            this.matrix.push(new Array<Cell>());
            for (let j = 0; j < cols; j++) this.matrix[i].push(new LifeCell());
        }
        for (let i = 0; i < rows; i++)
        {
            for (let j = 0; j < cols; j++)
            {
                try
                {
                    for (let k = 0; k < 9; k++)
                    {
                        if (k != 4) this.matrix[i][j].addNeighbor(this.matrix[i - 1 + Math.floor(k / 3)][j - 1 + k % 3]);
                    }
                }
                catch (e)
                {
                    // out of bounds, ignore
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.matrix[row][col];
    }

    public plan(): void
    {
        for (const r of this.matrix)
            for (const c of r)
                c.plan();
    }

    public act(): void
    {
        for (const r of this.matrix)
            for (const c of r)
                c.act();
    }
}
