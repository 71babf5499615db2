import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private dish: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const strip: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        const fresh = new LifeCell();
        fresh.toggle(); // make sure its dead
        strip.push(fresh);
      }
      this.dish.push(strip);
    }
    // hook up
    for (const [r, strip] of this.dish.entries()) {
      for (const [c, cell] of strip.entries()) {
        for (const r2 of [r - 1, r, r + 1].filter(v => v >= 0 && v < rows)) {
          for (const c2 of [c - 1, c, c + 1].filter(v => v >= 0 && v < cols)) {
            if (r2 === r && c2 === c) continue;
            cell.addNeighbor(this.dish[r2][c2]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.dish[row][col];
  }

  plan(): void {
    for (const strip of this.dish) for (const cell of strip) cell.plan();
  }

  act(): void {
    for (const strip of this.dish) for (const cell of strip) cell.act();
  }
}
