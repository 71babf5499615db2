import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [1, -1], [1, 0], [1, 1],
];

export class LifeGrid implements Grid {
  private world: Cell[][];

  constructor(rows: number, cols: number) {
    this.world = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const [dr, dc] of OFFSETS) {
          // % stops the undefined error
          const nr = (r + dr + rows) % rows;
          const nc = (c + dc + cols) % cols;
          this.world[r][c].addNeighbor(this.world[nr][nc]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    this.world.flat().forEach((c) => c.plan());
  }

  act(): void {
    this.world.flat().forEach((c) => c.act());
  }
}
