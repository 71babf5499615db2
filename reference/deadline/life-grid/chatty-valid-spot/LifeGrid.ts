import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private spots: LifeCell[][] = [];
  private tall: number;
  private wide: number;

  constructor(rows: number, cols: number) {
    this.tall = rows;
    this.wide = cols;
    // first make them all
    for (let y = 0; y < rows; y++) {
      this.spots[y] = [];
      for (let x = 0; x < cols; x++) this.spots[y][x] = new LifeCell();
    }
    // now they get to meet each other
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        this.meet(y, x, y - 1, x - 1);
        this.meet(y, x, y - 1, x);
        this.meet(y, x, y - 1, x + 1);
        this.meet(y, x, y, x - 1);
        this.meet(y, x, y, x + 1);
        this.meet(y, x, y + 1, x - 1);
        this.meet(y, x, y + 1, x);
        this.meet(y, x, y + 1, x + 1);
      }
    }
  }

  // so we dont fall off
  private validSpot(y: number, x: number): boolean {
    return y > 0 && x > 0 && y < this.tall && x < this.wide;
  }

  private meet(y: number, x: number, y2: number, x2: number) {
    if (this.validSpot(y2, x2)) this.spots[y][x].addNeighbor(this.spots[y2][x2]);
  }

  cellAt(row: number, col: number): Cell {
    return this.spots[row][col];
  }

  plan(): void {
    for (let y = 0; y < this.tall; y++) {
      for (let x = 0; x < this.wide; x++) this.spots[y][x].plan();
    }
  }

  act(): void {
    for (let y = 0; y < this.tall; y++) {
      for (let x = 0; x < this.wide; x++) this.spots[y][x].act();
    }
  }
}
