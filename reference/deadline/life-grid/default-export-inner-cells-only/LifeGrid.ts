import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export default class LifeGrid implements Grid {
  private tiles: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.tiles[r] = [];
      for (let c = 0; c < cols; c++) {
        this.tiles[r][c] = new LifeCell();
      }
    }
    // start at 1 and stop early so it doesnt go out of bounds
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) {
        for (let a = -1; a <= 1; a++) {
          for (let b = -1; b <= 1; b++) {
            if (a === 0 && b === 0) continue;
            this.tiles[r][c].addNeighbor(this.tiles[r + a][c + b]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    for (const strip of this.tiles) {
      for (const tile of strip) tile.plan();
    }
  }

  act(): void {
    for (const strip of this.tiles) {
      for (const tile of strip) tile.act();
    }
  }
}
