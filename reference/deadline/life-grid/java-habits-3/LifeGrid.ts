import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid
{
    protected m_cells: Cell[][];

    public constructor(rows: number, cols: number)
    {
        this.m_cells = [];
        for (let i: number = 0; i < rows; i++)
        {
            this.m_cells[i] = [];
            for (let j: number = 0; j < cols; j++)
            {
                this.m_cells[i][j] = new LifeCell();
            }
        }
        for (let i: number = 0; i < rows; i++)
        {
            for (let j: number = 0; j < cols; j++)
            {
                for (let k: number = Math.max(0, i - 1); k <= Math.min(rows - 1, i + 1); k++)
                {
                    for (let l: number = Math.max(0, j - 1); l <= Math.min(cols - 1, j + 1); l++)
                    {
                        if (k != i || l != j)
                        {
                            this.m_cells[i][j].addNeighbor(this.m_cells[k][l]);
                        }
                    }
                }
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.m_cells[row][col];
    }

    public plan(): void
    {
        for (let i: number = 0; i < this.m_cells.length; i++)
            for (let j: number = 0; j < this.m_cells[i].length; j++)
                this.m_cells[i][j].plan();
    }

    public act(): void
    {
        for (let i: number = 0; i < this.m_cells.length; i++)
            for (let j: number = 0; j < this.m_cells[i].length; j++)
                this.m_cells[i][j].act();
    }
}
