import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  public rows: number;
  public cols: number;
  private matrix: Cell[][];

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.matrix = new Array(rows).fill(this.makeRow());

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const dr of [-1, 0, 1]) {
          for (const dc of [-1, 0, 1]) {
            if ((dr !== 0 || dc !== 0) && this.inside(r + dr, c + dc)) {
              this.matrix[r][c].addNeighbor(this.matrix[r + dr][c + dc]);
            }
          }
        }
      }
    }
  }

  private makeRow(): Cell[] {
    const row: Cell[] = [];
    for (let c = 0; c < this.cols; c++) row.push(new LifeCell());
    return row;
  }

  private inside(r: number, c: number): boolean {
    return r >= 0 && c >= 0 && r < this.rows && c < this.cols;
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.matrix.forEach(row => row.forEach(cell => cell.plan()));
  }

  act(): void {
    this.matrix.forEach(row => row.forEach(cell => cell.act()));
  }
}
