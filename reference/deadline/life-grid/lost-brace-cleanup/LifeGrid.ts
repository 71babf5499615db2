import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private tiles: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // Step 1: fill
    for (let row = 0; row < rows; row++) {
      const line: Cell[] = [];
      for (let col = 0; col < cols; col++) {
        line.push(new LifeCell());
      }
      this.tiles.push(line);
    }
    // Step 2: connect
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let nr = row - 1; nr <= row + 1; nr++) {
          for (let nc = col - 1; nc <= col + 1; nc++) {
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) {
              break;
            }
            if (nr !== row || nc !== col) {
              this.tiles[row][col].addNeighbor(this.tiles[nr][nc]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.tiles[row][col];
  }

  plan(): void {
    for (const line of this.tiles) {
      line.forEach((tile) => tile.plan());
    }
  }

  act(): void {
    for (const line of this.tiles) {
      line.forEach((tile) => tile.act());
    }
  }
}
