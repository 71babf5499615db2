import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

export class LifeGrid implements Grid {
  private spots: Cell[][] = [];
  public rowCount: number;
  private colCount: number;

  constructor(rows: number, cols: number) {
    this.rowCount = rows;
    this.colCount = cols;
    while (this.spots.length < rows) {
      const line: Cell[] = [];
      while (line.length < cols) {
        line.push(new LifeCell());
      }
      this.spots.push(line);
    }

    let r = 0;
    while (r < rows) {
      let c = 0;
      while (c < cols) {
        this.addThree(this.spots[r][c], r - 1, c);
        this.addOne(this.spots[r][c], r, c - 1);
        this.addOne(this.spots[r][c], r, c + 1);
        this.addThree(this.spots[r][c], r + 1, c);
        c += 1;
      }
      r += 1;
    }
  }

  private addOne(target: Cell, r: number, c: number): void {
    if (r >= 0 && c >= 0 && r < this.rowCount && c < this.colCount) {
      target.addNeighbor(this.spots[r][c]);
    }
  }

  private addThree(target: Cell, r: number, c: number): void {
    this.addOne(target, r, c - 1);
    this.addOne(target, r, c);
    this.addOne(target, r, c + 1);
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row][col];
  }

  plan(): void {
    let r = 0;
    while (r < this.rowCount) {
      let c = 0;
      while (c < this.colCount) {
        this.spots[r][c].plan();
        c += 1;
      }
    }
  }

  act(): void {
    let r = 0;
    while (r < this.rowCount) {
      let c = 0;
      while (c < this.colCount) {
        this.spots[r][c].act();
        c += 1;
      }
      r += 1;
    }
  }
}
