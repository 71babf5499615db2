import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private squares: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.squares[i] = [];
      for (let j = 0; j < cols; j++) {
        this.squares[i].push(new LifeCell());
      }
    }
    // up, down, left, right
    const moves = [[-1, 0], [1, 0], [0, -1], [0, 1]];
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let m of moves) {
          let a = i + m[0];
          let b = j + m[1];
          if (a >= 0 && b >= 0 && a < rows && b < cols) {
            this.squares[i][j].addNeighbor(this.squares[a][b]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    for (let s of this.squares.flat()) {
      s.plan();
    }
  }

  act(): void {
    for (let s of this.squares.flat()) {
      s.act();
    }
  }
}
