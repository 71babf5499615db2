import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  public squares: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      const newRow: LifeCell[] = [];
      for (let j = 0; j < cols; j++) {
        newRow.push(new LifeCell());
      }
      this.squares.push(newRow);
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.squares[r][c];
        const n = r > 0;
        const s = r < rows - 1;
        const w = c > 0;
        const e = c < cols - 1;
        if (n) me.addNeighbor(this.squares[r - 1][c]);
        if (s) me.addNeighbor(this.squares[r + 1][c]);
        if (w) me.addNeighbor(this.squares[r][c - 1]);
        if (e) me.addNeighbor(this.squares[r][c + 1]);
        if (n && w) me.addNeighbor(this.squares[r - 1][c - 1]);
        if (n && e) me.addNeighbor(this.squares[r - 1][c + 1]);
        if (s && w) me.addNeighbor(this.squares[r + 1][c + 1]);
        if (s && e) me.addNeighbor(this.squares[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  // everyone plans
  plan(): void {
    for (let i = 0; i < this.squares.length; i++) {
      for (let j = 0; j < this.squares[0].length; j++) {
        this.squares[i][j].plan();
      }
    }
  }

  // now update
  act(): void {
    for (let i = 0; i < this.squares.length; i++) {
      for (let j = 0; j < this.squares[0].length; j++) {
        this.squares[i][j].act();
      }
    }
  }
}
