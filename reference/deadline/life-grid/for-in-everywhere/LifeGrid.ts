import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private data: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (var y = 0; y < rows; y++) {
      this.data[y] = [];
      for (var x = 0; x < cols; x++) this.data[y][x] = new LifeCell();
    }
    for (const r in this.data) {
      for (const c in this.data[r]) {
        this.hookUp(r, c);
      }
    }
  }
  private hookUp(r: any, c: any) {
    for (var dr = -1; dr < 2; dr++) {
      for (var dc = -1; dc < 2; dc++) {
        if (dr == 0 && dc == 0) continue;
        if (this.data[r + dr] && this.data[r + dr][c + dc]) {
          this.data[r][c].addNeighbor(this.data[r + dr][c + dc]);
        }
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }
  plan(): void {
    for (const r in this.data) for (const c in this.data[r]) this.data[r][c].plan();
  }
  act(): void {
    for (const r in this.data) for (const c in this.data[r]) this.data[r][c].act();
  }
}
