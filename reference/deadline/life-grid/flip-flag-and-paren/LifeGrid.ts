import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private petri: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; ++r) {
      this.petri[r] = [];
      for (let c = 0; c < cols; ++c) this.petri[r][c] = new LifeCell();
    }
    for (let r = 0; r < rows; ++r) {
      for (let c = 0; c < cols; ++c) {
        for (let nr = r - 1; nr <= r + 1; ++nr) {
          for (let nc = c - 1; nc <= c + 1; ++nc) {
            if (nr < 0 || nr > rows - 1) continue;
            if (nc < 0 || nc >= cols - 1) continue;
            if (!(nr == r && nc == c) {
              this.petri[r][c].addNeighbor(this.petri[nr][nc]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.petri[row][col];
  }

  plan(): void {
    this.petri.forEach(r => r.forEach(c => c.plan()));
  }

  act(): void {
    this.petri.forEach(r => r.forEach(c => c.act()));
  }
}
