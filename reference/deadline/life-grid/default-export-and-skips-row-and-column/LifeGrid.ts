import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const range = (n: number) => [...Array(n).keys()];

export default class LifeGrid implements Grid {
  private cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = range(rows).map(() => range(cols).map(() => new LifeCell()));

    for (const r of range(rows)) {
      for (const c of range(cols)) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 || dc === 0) continue; // not myself
            const peer = this.cells[r + dr]?.[c + dc];
            if (peer) this.cells[r][c].addNeighbor(peer);
          }
        }
      }
    }
  }

  cellAt = (row: number, col: number): Cell => this.cells[row][col];

  plan = (): void => this.cells.flat().forEach((c) => c.plan());

  act = (): void => this.cells.flat().forEach((c) => c.act());
}
