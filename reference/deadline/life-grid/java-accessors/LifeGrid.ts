import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/**
 * Models the world.
 */
export class LifeGrid implements Grid
{
    protected myCells: Cell[][];

    public constructor(rows: number, cols: number)
    {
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
                this.setNeighbors(i, j);
            }
        }
    }

    private getNumRows(): int
    {
        return this.myCells.length;
    }

    private setNeighbors(row: number, col: number): void
    {
        for (let i = row - 1; i <= row + 1; i++)
        {
            for (let j = col - 1; j <= col + 1; j++)
            {
                if (i >= 0 && i < this.getNumRows() && j >= 0 && j < this.myCells[0].length && !(i == row && j == col))
                {
                    this.myCells[row][col].addNeighbor(this.myCells[i][j]);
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
        for (const line of this.myCells)
            for (const item of line)
                item.plan();
    }

    public act(): void
    {
        for (const line of this.myCells)
            for (const item of line)
                item.act();
    }
}
