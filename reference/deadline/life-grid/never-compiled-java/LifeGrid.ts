import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
  private cellArray: LifeCell[][];
  private rows: number;
  private cols: number;

  public constructor(rows: number, cols: number)
  {
    this.rows = rows;
    this.cols = cols;
    this.cellArray = [];
    for (let r = 0; r < rows; r++)
    {
      this.cellArray[r] = [];
      for (let c = 0; c < cols; c++)
        this.cellArray[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; r++)
    {
      for (let c = 0; c < cols; c++)
      {
        this.tryAdd(r, c, r - 1, c - 1);
        this.tryAdd(r, c, r - 1, c);
        this.tryAdd(r, c, r - 1, c + 1);
        this.tryAdd(r, c, r, c - 1);
        this.tryAdd(r, c, r, c + 1);
        this.tryAdd(r, c, r + 1, c - 1);
        this.tryAdd(r, c, r + 1, c);
        this.tryAdd(r, c, r + 1, c + 1);
      }
    }
  }

  private tryAdd(r: number, c: number, r2: number, c2: number): void
  {
    if (r2 < 0 || c2 < 0 || r2 > this.rows - 1 || c2 > this.cols - 1)
      return;
    this.cellArray[r][c].addNeighbor(this.cellArray[r2][c2]);
  }

  public cellAt(row: number, col: number): Cell
  {
    return this.cellArray[row][col];
  }

  public plan(): void
  {
    for (let r = 0; r < this.rows; r++)
      for (let c = 0; c < this.cols; c++)
        this.cellArray[r][c].plan();
  }

  public act(): void
  {
    for (let r = 0; r < this.rows; r++)
      for (let c = 0; c < this.cols; c++)
        this.cellArray[r][c].act();
  }
}
