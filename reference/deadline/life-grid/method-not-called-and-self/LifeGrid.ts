import { Cell } from './Cell';
import { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private world: Cell[][];

  constructor(rows: number, cols: number) {
    this.world = [];
    for (let a = 0; a < rows; a++) {
      const strip: Cell[] = [];
      for (let b = 0; b < cols; b++) strip.push(new LifeCell());
      this.world.push(strip);
    }

    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        // clamp so we never fall off the edge
        const top = Math.max(0, a - 1);
        const bottom = Math.min(rows - 1, a + 1);
        const left = Math.max(0, b - 1);
        const right = Math.min(cols - 1, b + 1);
        for (let p = top; p <= bottom; p++) {
          for (let q = left; q <= right; q++) {
            this.world[a][b].addNeighbor(this.world[p][q]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    this.world.flat().forEach(c => c.plan());
  }

  act(): void {
    this.world.flat().forEach(c => c.act());
  }
}
