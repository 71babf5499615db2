import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

const DR = [-1, -1, -1, 0, 0, 1, 1, 1];
const DC = [-1, 0, 1, -1, 1, -1, 0, 1];

export class LifeGrid implements Grid {
  private g: Cell[][] = [];
  constructor(rows: number, cols: number) {
    while (this.g.length < rows) {
      this.g.push(new Array(cols).map(() => new LifeCell()));
    }
    for (let r = 0; r < rows; r++) for (let c = 0; c < cols; c++) for (let d = 0; d < 8; d++) {
      const y = r + DR[d], x = c + DC[d];
      if (y >= 0 && y < rows && x >= 0 && x < cols) this.g[r][c].addNeighbor(this.g[y][x]);
    }
  }
  cellAt(row: number, col: number): Cell { return this.g[row][col]; }
  plan(): void { this.g.map((r) => r.map((c) => c.plan())); }
  act(): void { this.g.map((r) => r.map((c) => c.act())); }
}
