import { Cell } from "./Cell";
import { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid
{
    private myGrid: LifeCell[][];

    public constructor(rows: number, cols: number)
    {
        this.myGrid = new Array(rows);
        for (let i = 0; i < rows; i++)
        {
            this.myGrid[i] = new Array(cols);
            for (let j = 0; j < cols; j++)
            {
                this.myGrid[i][j] = new LifeCell();
            }
        }
        for (let i = 0; i < rows; i++)
        {
            for (let j = 0; j < cols; j++)
            {
                let me = this.myGrid[i][j];
                if (i > 0) me.addNeighbor(this.myGrid[i - 1][j]);
                if (j > 0) me.addNeighbor(this.myGrid[i][j - 1]);
                if (i < rows - 1) me.addNeighbor(this.myGrid[i + 1][j]);
                if (j < cols - 1) me.addNeighbor(this.myGrid[i][j + 1]);
                if (i > 0 && j > 0) me.addNeighbor(this.myGrid[i - 1][j - 1]);
                if (i > 0 && j < cols - 1) me.addNeighbor(this.myGrid[i - 1][j + 1]);
                if (i < rows - 1 && j > 0) me.addNeighbor(this.myGrid[i + 1][j - 1]);
                if (i < rows - 1 && j < cols - 1) me.addNeighbor(this.myGrid[i + 1][j + 1]);
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.myGrid[row][col];
    }

    public plan(): void
    {
        for (let i = 0; i < this.myGrid.length; i++)
            for (let j = 0; j < this.myGrid[i].length; j++)
                this.myGrid[i][j].plan();
    }

    public act(): void
    {
        for (let i = 0; i < this.myGrid.length; i++)
            for (let j = 0; j < this.myGrid[i].length; j++)
                this.myGrid[i][j].act();
    }
}
