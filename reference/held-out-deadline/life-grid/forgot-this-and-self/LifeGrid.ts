import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    readonly height: number;
    readonly width: number;
    private arr: Cell[][] = [];

    constructor(rows: number, cols: number)
    {
        this.height = rows;
        this.width = cols;
        for (var y = 0; y < rows; y++)
        {
            this.arr[y] = [];
            for (var x = 0; x < cols; x++)
                this.arr[y][x] = new LifeCell();
        }
        for (var y = 0; y < rows; y++)
            for (var x = 0; x < cols; x++)
                this.hookUp(y, x);
    }

    private hookUp(y: number, x: number)
    {
        for (var p = y - 1; p <= y + 1; p++)
        {
            for (var q = x - 1; q <= x + 1; q++)
            {
                if (p >= 0 && q >= 0 && p < this.height && q < this.width)
                    this.arr[y][x].addNeighbor(this.arr[p][q]);
            }
        }
    }

    cellAt(row: number, col: number): Cell
    {
        return this.arr[row][col];
    }

    plan(): void
    {
        for (var y = 0; y < this.height; y++)
            for (var x = 0; x < this.width; x++)
                this.arr[y][x].plan();
    }

    act(): void
    {
        for (var y = 0; y < this.height; y++)
            for (var x = 0; x < this.width; x++)
                this.arr[y][x].act();
    }
}
