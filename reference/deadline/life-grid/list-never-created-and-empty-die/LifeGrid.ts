import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cellArray: Cell[][] = [];

  constructor(rows: number, cols: number) {
    this.fill(rows, cols);
    console.log('filled ok');
    this.wire();
    console.log('wired ok'); // never prints??
  }

  private fill(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.cellArray[r] = new Array(cols).fill(null).map(() => new LifeCell());
    }
  }

  private lookup(r: number, c: number): Cell | null {
    if (this.cellArray[r] === undefined) return null;
    return this.cellArray[r][c] ?? null;
  }

  private wire(): void {
    for (let r = 0; r < this.cellArray.length; r++) {
      for (let c = 0; c < this.cellArray[r].length; c++) {
        for (let n = 0; n < 9; n++) {
          const found = this.lookup(r - 1 + Math.floor(n / 3), c - 1 + (n % 3));
          if (found !== null && n !== 4) this.cellArray[r][c].addNeighbor(found);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cellArray[row][col];
  }

  plan(): void {
    this.cellArray.forEach((r) => r.forEach((c) => c.plan()));
  }

  act(): void {
    this.cellArray.forEach((r) => r.forEach((c) => c.act()));
  }
}
