import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid
{
  private Cells: Cell[][] = [];
  private Height = 0;
  private Width = 0;

  constructor(rows: number, cols: number)
  {
    this.Height = rows;
    this.Width = cols;
    for (let i = 0; i < rows; i++)
    {
      this.Cells[i] = [];
      for (let j = 0; j < cols; j++) this.Cells[i][j] = new LifeCell();
    }
    for (let i = 0; i < rows; i++)
      for (let j = 0; j < cols; j++) this.FindNeighbors(i, j);
  }

  private FindNeighbors(Row: number, Col: number): void
  {
    for (let i = Row - 1; i < Row + 2; i++)
      for (let j = Col - 1; j < Col + 2; j++)
      {
        const IsSelf = i == Row && j == Col;
        const IsInside = i >= 0 && j >= 0 && i < this.Height && j < this.Width;
        if (IsInside && !IsSelf) this.Cells[Row][Col].addNeighbor(this.Cells[i][j]);
      }
  }

  cellAt(row: number, col: number): Cell
  { return this.Cells[row][col]; }

  plan(): void
  {
    for (let i = 0; i < this.Height; i++)
      for (let j = 0; j < this.Width; j + 1) this.Cells[i][j].plan();
  }

  act(): void
  {
    for (let i = 0; i < this.Height; i++)
      for (let j = 0; j < this.Width; j++) this.Cells[i][j].act();
  }
}
