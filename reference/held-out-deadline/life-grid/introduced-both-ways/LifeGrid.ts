import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private town: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      let street = [];
      for (let c = 0; c < cols; c++) street.push(new LifeCell());
      this.town.push(street);
    }
    // now everybody meets
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let v = -1; v <= 1; v++) {
          for (let h = -1; h <= 1; h++) {
            let outside = r + v < 0 || c + h < 0 || r + v == rows || c + h == cols;
            if (!outside && (v != 0 || h != 0)) {
              this.introduce(this.town[r][c], this.town[r + v][c + h]);
            }
          }
        }
      }
    }
  }

  // if a is next to b then b is next to a
  private introduce(a: Cell, b: Cell) {
    a.addNeighbor(b);
    b.addNeighbor(a);
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (let street of this.town) {
      for (let house of street) house.plan();
    }
  }

  act(): void {
    for (let street of this.town) {
      for (let house of street) house.act();
    }
  }
}
