import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static readonly STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
  private town: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.town.push(Array(cols).fill(null).map(() => new LifeCell()));
    }
    this.town.forEach((street, i) => {
      street.forEach((house, j) => {
        LifeGrid.STEPS.forEach((s) => {
          const y = i + s[0];
          const x = j + s[1];
          if (y > -1 && y < rows && x > -1 && x < cols) {
            house.addNeighbor(this.town[y][x]);
          }
        });
      });
    });
  }
  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }
  plan(): void {
    for (let i = 0; i < this.town.length; i++) {
      this.town[i].forEach((house) => house.plan());
    }
  }
  act(): void {
    for (let i = 0; i < this.
  }
}
