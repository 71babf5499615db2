import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private m: Cell[][] = [];

  constructor(rows: number, cols: number) {
    while (this.m.length < rows) {
      const tmp: Cell[] = [];
      while (tmp.length < cols) tmp.push(new LifeCell());
      this.m.push(tmp);
    }
    for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) this.hookUp(r, c);
  }

  private hookUp(r: number, c: number): void {
    let y = r - 1;
    while (y <= r + 1) {
      let x = c - 1;
      while (x <= c + 1) {
        if (y == r && x == c) continue;
        if (this.m[y] && this.m[y][x]) this.m[r][c].addNeighbor(this.m[y][x]);
        x++;
      }
      y++;
    }
  }

  cellAt(row: number, col: number): Cell { return this.m[row][col]; }

  plan(): void { for (const c of this.m.flat()) c.plan(); }

  act(): void { for (const c of this.m.flat()) c.act(); }
}
