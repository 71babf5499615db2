import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private sheet: Cell[][] = [];
  private toFlip: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let m = 0; m < rows; m++) {
      this.sheet[m] = [];
      for (let n = 0; n < cols; n++) this.sheet[m][n] = new LifeCell();
    }
    for (let m = 0; m < rows; m++) {
      for (let n = 0; n < cols; n++) {
        for (const o of this.surround(m, n)) this.sheet[m][n].addNeighbor(o);
      }
    }
  }

  private surround(m: number, n: number): Cell[] {
    const res: Cell[] = [];
    for (const p of [m - 1, m, m + 1]) {
      for (const q of [n - 1, n, n + 1]) {
        if (p === m && q === n) continue;
        if (this.sheet[p] && this.sheet[p][q]) res.push(this.sheet[p][q]);
      }
    }
    return res;
  }

  cellAt(row: number, col: number): Cell { return this.sheet[row][col]; }

  // faster, only touches the ones that change
  plan(): void {
    this.toFlip = [];
    for (let m = 0; m < this.sheet.length; m++) {
      for (let n = 0; n < this.sheet[m].length; n++) {
        const cell = this.sheet[m][n];
        const z = this.surround(m, n).filter(o => o.isAlive()).length;
        if (cell.isAlive() && (z < 2 || z > 3)) this.toFlip.push(cell);
        if (!cell.isAlive() && z === 3) this.toFlip.push(cell);
      }
    }
  }

  act(): void {
    for (const cell of this.toFlip) cell.toggle();
    this.toFlip = [];
  }
}
