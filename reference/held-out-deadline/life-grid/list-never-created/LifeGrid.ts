import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    private matrix: Array<Array<Cell>>;
    private numRows: number;
    private numCols: number;

    public constructor(rows: number, cols: number)
    {
        this.numRows = rows;
        this.numCols = cols;
        this.matrix = new Array<Array<Cell>>(rows);
        for (let i: number = 0; i < rows; i++)
        {
            this.matrix[i] = new Array<Cell>(cols);
            for (let j: number = 0; j < cols; j++)
                this.matrix[i][j] = new LifeCell();
        }
        for (let i: number = 0; i < rows; i++)
            for (let j: number = 0; j < cols; j++)
                this.assignNeighbors(i, j);
    }

    private assignNeighbors(row: number, col: number): void
    {
        for (let i: number = row - 1; i <= row + 1; i++)
        {
            if (i < 0 || i >= this.numRows) continue;
            for (let j: number = col - 1; j <= col + 1; j++)
            {
                if (j < 0 || j >= this.numCols) continue;
                if (i == row && j == col) continue;
                this.matrix[row][col].addNeighbor(this.matrix[i][j]);
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.matrix[row][col];
    }

    public plan(): void
    {
        for (let i: number = 0; i < this.numRows; i++)
            for (let j: number = 0; j < this.numCols; j++)
                this.matrix[i][j].plan();
    }

    public act(): void
    {
        for (let i: number = 0; i < this.numRows; i++)
            for (let j: number = 0; j < this.numCols; j++)
                this.matrix[i][j].act();
    }
}
