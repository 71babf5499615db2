import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  town: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let y = 0; y < rows; y++) {
      this.town[y] = [];
      for (let x = 0; x < cols; x++) {
        this.town[y][x] = new LifeCell();
      }
    }
    // max and min stop us falling off the side
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        for (let y2 = Math.max(0, y - 1); y2 <= Math.min(rows - 1, y + 1); y2++) {
          for (let x2 = Math.max(0, x - 1); x2 <= Math.min(cols - 1, x + 1); x2++) {
            if (y2 !== y || x2 !== x) {
              this.introduce(this.town[y][x], this.town[y2][x2]);
            }
          }
        }
      }
    }
  }

  // if I am your neighbour then you are mine
  private introduce(a: Cell, b: Cell): void {
    a.addNeighbor(b);
    b.addNeighbor(a);
  }

  cellAt(row: number, col: number): Cell {
    return this.town[row][col];
  }

  plan(): void {
    this.town.forEach((street) => street.forEach((house) => house.plan()));
  }

  act(): void {
    this.town.forEach((street) => street.forEach((house) => house.act()));
  }
}
