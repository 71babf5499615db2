import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private layout: Cell[][];

  constructor(rows: number, cols: number) {
    const rowIds = [...Array(rows).keys()];
    const colIds = [...Array(cols).keys()];
    this.layout = rowIds.map(_ => colIds.map(_ => new LifeCell()));

    for (const r of rowIds) {
      for (const c of colIds) {
        for (const y of [rowIds[r - 1], r, rowIds[r + 1]]) {
          for (const x of [colIds[c - 1], c, colIds[c + 1]]) {
            // undefined when off the board
            if (!y || !x) continue;
            if (y === r && x === c) continue;
            this.layout[r][c].addNeighbor(this.layout[y][x]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    // TODO
  }

  act(): void {
    this.layout.forEach(row => row.forEach(c => c.act()));
  }
}
