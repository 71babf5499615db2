import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid
{
    private m_grid: LifeCell[][];
    private m_rows: number;
    private m_cols: number;

    public constructor(rows: number, cols: number)
    {
        this.m_rows = rows;
        this.m_cols = cols;
        this.m_grid = [];
        this.wireGrid();
    }

    private fillGrid(): void
    {
        for (let i = 0; i < this.m_rows; i++)
        {
            this.m_grid[i] = [];
            for (let j = 0; j < this.m_cols; j++)
            {
                this.m_grid[i][j] = new LifeCell();
            }
        }
    }

    private wireGrid(): void
    {
        for (let i = 0; i < this.m_rows; i++)
        {
            for (let j = 0; j < this.m_cols; j++)
            {
                let center: LifeCell = this.m_grid[i][j];
                this.tryAdd(center, i - 1, j - 1);
                this.tryAdd(center, i - 1, j);
                this.tryAdd(center, i - 1, j + 1);
                this.tryAdd(center, i, j - 1);
                this.tryAdd(center, i, j + 1);
                this.tryAdd(center, i + 1, j - 1);
                this.tryAdd(center, i + 1, j);
                this.tryAdd(center, i + 1, j + 1);
            }
        }
    }

    private tryAdd(center: LifeCell, i: number, j: number): void
    {
        if (i >= 0 && i < this.m_rows && j >= 0 && j < this.m_cols)
        {
            center.addNeighbor(this.m_grid[i][j]);
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.m_grid[row][col];
    }

    public plan(): void
    {
        for (let i = 0; i < this.m_rows; i++)
        {
            for (let j = 0; j < this.m_cols; j++)
            {
                this.m_grid[i][j].plan();
            }
        }
    }

    public act(): void
    {
        let i = 0;
        while (i < this.m_rows)
        {
            let j = 0;
            while (j < this.m_cols)
            {
                this.m_grid[i][j].act();
                j++;
            }
            i++;
        }
    }
}
