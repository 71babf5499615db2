import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private board: LifeCell[][] = [];
  private height: number;
  private width: number;

  constructor(rows: number, cols: number) {
    this.height = rows;
    this.width = cols;
    for (let i = 0; i < rows; i++) {
      this.board[i] = [];
      for (let j = 0; j < cols; j++) this.board[i][j] = new LifeCell();
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (const n of this.around(i, j)) this.board[i][j].addNeighbor(n);
      }
    }
  }
  private around(i: number, j: number): Cell[] {
    const out: Cell[] = [];
    for (let p = i - 1; p <= i + 1; p++) {
      for (let q = j - 1; q <= j + 1; q++) {
        if (p == i && q == j) continue;
        if (p > 0 && q > 0 && p < this.height && q < this.width) out.push(this.board[p][q]);
      }
    }
    return out;
  }
  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }
  plan(): void {
    for (let i = 0; i < this.height; i++) {
      for (let j = 0; j < this.width; j++) {
        const cell = this.board[i][j];
        const count = this.around(i, j).filter((n) => n.isAlive()).length;
        if (cell.isAlive()) cell.setFate(count == 2 || count == 3);
        else cell.setFate(count == 3);
      }
    }
  }
  act(): void {
    for (const row of this.board) {
      for (const cell of row) cell.act();
    }
  }
}
