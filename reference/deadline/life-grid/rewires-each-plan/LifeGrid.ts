import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private town: Cell[][];

  constructor(rows: number, cols: number) {
    this.town = [];
    for (let a = 1; a <= rows; a++) {
      let street: Cell[] = [];
      for (let b = 1; b <= cols; b++) street.push(new LifeCell());
      this.town.push(street);
    }
    this.updateNeighbors();
  }

  private updateNeighbors() {
    this.town.forEach((street, a) => {
      street.forEach((house, b) => {
        [-1, 0, 1].forEach(da => {
          [-1, 0, 1].forEach(db => {
            let other = (this.town[a + da] || [])[b + db];
            if (!other || other === house) return;
            house.addNeighbor(other);
          });
        });
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    // make sure everyone is up to date
    this.updateNeighbors();
    this.town.forEach(street => street.forEach(house => house.plan()));
  }

  act(): void {
    this.town.forEach(street => street.forEach(house => house.act()));
  }
}
