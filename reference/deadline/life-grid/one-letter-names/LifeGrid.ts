import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cs: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.cs[i] = [];
      for (let j = 0; j < cols; j++) { this.cs[i][j] = new LifeCell(); }
    }
    for (let i = 0; i < rows; i++) {
    for (let j = 0; j < cols; j++) {
      for (let p = i-1; p <= i+1; p++) {
      for (let q = j-1; q <= j+1; q++) {
        if (p < 0 || q < 0 || p >= rows || q >= cols) { break; }
        if (p == i && q == j) { continue; }
        this.cs[i][j].addNeighbor(this.cs[p][q]);
      }}
    }}
  }

  cellAt(row: number, col: number): Cell {
    return this.cs[row][col];
  }

  plan(): void {
    for (let i in this.cs) { for (let j in this.cs[i]) { this.cs[i][j].plan(); } }
  }

  act(): void {
    for (let i in this.cs) { for (let j in this.cs[i]) { this.cs[i][j].act(); } }
  }
}
