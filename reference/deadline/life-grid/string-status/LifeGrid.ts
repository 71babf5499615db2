import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private world: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // stage 2, make the world
    for (let y = 0; y < rows; y++) {
      let oneRow: LifeCell[] = [];
      for (let x = 0; x < cols; x++) {
        oneRow.push(new LifeCell());
      }
      this.world.push(oneRow);
    }
    // stage 5, everybody meets their friends
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        this.meet(y, x, y - 1, x - 1);
        this.meet(y, x, y - 1, x);
        this.meet(y, x, y - 1, x + 1);
        this.meet(y, x, y, x - 1);
        this.meet(y, x, y, x + 1);
        this.meet(y, x, y + 1, x - 1);
        this.meet(y, x, y + 1, x);
        this.meet(y, x, y + 1, x + 1);
      }
    }
  }

  private meet(y: number, x: number, otherY: number, otherX: number): void {
    if (this.world[otherY] !== undefined && this.world[otherY][otherX] !== undefined) {
      this.world[y][x].addNeighbor(this.world[otherY][otherX]);
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    for (let oneRow of this.world) {
      for (let c of oneRow) {
        c.plan();
      }
    }
  }

  act(): void {
    for (let oneRow of this.world) {
      for (let c of oneRow) {
        c.act();
      }
    }
  }
}
