import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
    private myCells: Cell[][];
    private myRows: number;
    private myCols: number;

    public constructor(rows: number, cols: number)
    {
        this.myRows = rows;
        this.myCols = cols;
        this.myCells = [];
        for (let r = 0; r < rows; r++)
        {
            this.myCells.push([]);
            for (let c = 0; c < cols; c++)
                this.myCells[r].push(new LifeCell());
        }
        for (let r = 0; r < rows; r++)
            for (let c = 0; c < cols; c++)
                this.setUpNeighbors(r, c);
    }

    private isValid(r: number, c: number): boolean
    {
        return r >= 0 && c >= 0 && r < this.myRows && c < this.myCols;
    }

    private setUpNeighbors(r: number, c: number): void
    {
        for (let a = r - 1; a <= r + 1; a++)
        {
            for (let b = c - 1; b <= c + 1; b++)
            {
                if (this.isValid(a, b) && !(a == r && b == c))
                    this.myCells[r][c].addNeighbor(this.myCells[a][b]);
            }
        }
    }

    public cellAt(row: number, col: number): Cell
    {
        return this.myCells[row][col];
    }

    public plan(): void
    {
        for (let r = 0; r < this.myRows; r++)
            for (let c = 0; c < this.myCols; c++)
                this.myCells[r][c].plan();
    }

    public act(): void
    {
        for (let r = 0; r < this.myRows; r++)
            for (let c = 0; c < this.myCols; c++)
                this.myCells[r][c].act();
    }
}
