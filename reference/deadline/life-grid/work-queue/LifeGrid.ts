import type { Cell } from './Cell.ts';
import type { Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

export class LifeGrid implements Grid {
  private plane: Cell[][] = [];

  public constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.plane[r] = Array.from({ length: cols }, () => new LifeCell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        /* walk round the circle in 45 degree steps */
        for (let turn = 0; turn < 8; turn++) {
          const y = r + Math.round(Math.sin((turn * Math.PI) / 4));
          const x = c + Math.round(Math.cos((turn * Math.PI) / 4));
          if (y >= 0 && x >= 0 && y < rows && x < cols) this.plane[r][c].addNeighbor(this.plane[y][x]);
        }
      }
    }
  }

  public cellAt(row: number, col: number): Cell {
    /* x first, then y */
    return this.plane[col][row];
  }

  public plan(): void {
    for (const strip of this.plane) for (const point of strip) point.plan();
  }

  public act(): void {
    for (const strip of this.plane) for (const point of strip) point.act();
  }
}
