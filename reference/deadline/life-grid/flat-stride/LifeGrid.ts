import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private buf: Cell[] = [];

  constructor(private nRows: number, private nCols: number) {
    for (let k = 0; k < nRows * nCols; k++) this.buf.push(new LifeCell());

    for (let r = 0; r < nRows; r++) {
      for (let c = 0; c < nCols; c++) {
        const r0 = r > 0 ? r - 1 : r, r1 = r < nRows - 1 ? r + 1 : r;
        const c0 = c > 0 ? c - 1 : c, c1 = c < nCols - 1 ? c + 1 : c;
        for (let y = r0; y <= r1; y++)
          for (let x = c0; x <= c1; x++)
            if (y !== r || x !== c) this.cellAt(r, c).addNeighbor(this.cellAt(y, x));
      }
    }
  }

  // 2D -> 1D
  private idx(r: number, c: number): number {
    return r * this.nRows + c;
  }

  cellAt(row: number, col: number): Cell { return this.buf[this.idx(row, col)]; }

  plan(): void { for (const e of this.buf) e.plan(); }

  act(): void { for (const e of this.buf) e.act(); }
}
