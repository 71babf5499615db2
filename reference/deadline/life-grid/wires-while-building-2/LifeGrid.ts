import type { Cell } from "./Cell.js";
import type { Grid } from "./Grid.js";
import { LifeCell } from "./LifeCell.js";

export class LifeGrid implements Grid {
  private readonly matrix: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.matrix.push([]);
      for (let c = 0; c < cols; c++) {
        this.matrix[r].push(new LifeCell());
        this.hookUp(r, c);
      }
    }
  }
  private hookUp(r: number, c: number): void {
    for (let a = r - 1; a <= r + 1; a++) {
      // this fixed the undefined error
      if (this.matrix[a] === undefined) continue;
      for (let b = c - 1; b <= c + 1; b++) {
        if (this.matrix[a][b] === undefined) continue;
        if (a === r && b === c) continue;
        this.matrix[r][c].addNeighbor(this.matrix[a][b]);
      }
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }
  plan(): void {
    for (const row of this.matrix) for (const cell of row) cell.plan();
  }
  act(): void {
    for (const row of this.matrix) for (const cell of row) cell.act();
  }
}
