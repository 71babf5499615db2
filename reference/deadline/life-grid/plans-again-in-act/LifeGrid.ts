import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private town: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // first make everybody
    for (let i = 0; i < rows; i++) {
      let street: LifeCell[] = [];
      for (let j = 0; j < cols; j++) {
        street.push(new LifeCell());
      }
      this.town.push(street);
    }
    // then introduce them (?. is from office hours)
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let maybe = [
          this.town[i - 1]?.[j - 1], this.town[i - 1]?.[j], this.town[i - 1]?.[j + 1],
          this.town[i][j - 1], this.town[i][j + 1],
          this.town[i + 1]?.[j - 1], this.town[i + 1]?.[j], this.town[i + 1]?.[j + 1],
        ];
        for (let m of maybe) {
          if (m != undefined) this.town[i][j].addNeighbor(m);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    for (let street of this.town) {
      for (let cell of street) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (let street of this.town) {
      for (let cell of street) {
        cell.plan(); // make sure the plan is up to date
        cell.act();
      }
    }
  }
}
