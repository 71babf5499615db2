import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  private width: number;
  private height: number;
  private world: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.width = rows;
    this.height = cols;
    for (let y = 0; y < this.height; y++) {
      this.world.push([]);
      for (let x = 0; x < this.width; x++) {
        this.world[y].push(new LifeCell());
      }
    }
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        for (let y2 = y - 1; y2 < y + 2; y2++) {
          for (let x2 = x - 1; x2 < x + 2; x2++) {
            if (x2 == x && y2 == y) continue;
            if (x2 < 0 || x2 >= this.width) continue;
            if (y2 < 0 || y2 >= this.height) continue;
            this.world[y][x].addNeighbor(this.world[y2][x2]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++)
        this.world[y][x].plan();
  }

  act(): void {
    for (let y = 0; y < this.height; y++)
      for (let x = 0; x < this.width; x++)
        this.world[y][x].act();
  }
}
