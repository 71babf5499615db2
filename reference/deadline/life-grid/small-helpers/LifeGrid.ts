import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

class LifeGrid implements Grid {
  private town: Cell[][] = [];

  constructor(rows: number, cols: number) {
    this.build(rows, cols);
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    this.everyone().forEach((cell) => cell.plan());
  }

  act(): void {
    this.everyone().forEach((cell) => cell.act());
  }

  private everyone(): Cell[] {
    return this.town.flat();
  }

  private build(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.town.push(this.buildRow(cols));
    }
  }

  private buildRow(cols: number): Cell[] {
    return new Array(cols).fill(null).map(() => new LifeCell());
  }

  private wireAll(): void {
    for (let r = 0; r < this.town.length; r++) {
      for (let c = 0; c < this.town[r].length; c++) {
        this.wireOne(r, c);
      }
    }
  }

  private wireOne(r: number, c: number): void {
    for (let y = r - 1; y < r + 2; y++) {
      for (let x = c - 1; x < c + 2; x++) {
        if (this.exists(y, x) && this.cellAt(y, x) !== this.cellAt(r, c)) {
          this.cellAt(r, c).addNeighbor(this.cellAt(y, x));
        }
      }
    }
  }

  private exists(r: number, c: number): boolean {
    return r >= 0 && c >= 0 && r < this.town.length && c < this.town[0].length;
  }
}
