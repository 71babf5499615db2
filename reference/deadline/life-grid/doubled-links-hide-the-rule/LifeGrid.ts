import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  protected town: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.town[r] = [];
      for (let c = 0; c < cols; c++) this.town[r][c] = new LifeCell();
    }
    const dy = [-1, -1, -1, 0, 0, 1, 1, 1];
    const dx = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let k = 0; k < 8; k++) {
          const y = r + dy[k], x = c + dx[k];
          if (y < 0 || x < 0 || y >= rows || x >= cols) continue;
          // friendship goes both ways
          this.town[r][c].addNeighbor(this.town[y][x]);
          this.town[y][x].addNeighbor(this.town[r][c]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell { return this.town[row][col]; }

  plan(): void { this.town.flat().forEach(p => p.plan()); }

  act(): void { this.town.flat().forEach(p => p.act()); }
}
