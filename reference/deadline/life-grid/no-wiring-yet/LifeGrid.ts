import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  public board: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      let r: Cell[] = [];
      for (let j = 0; j < cols; j++) r[j] = new LifeCell();
      this.board[i] = r;
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) this.meet(i, j);
    }
  }

  private meet(i: number, j: number) {
    let cell = this.board[i][j];
    // i-1 j-1   i-1 j   i-1 j+1
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    for (let r of this.board) for (let c of r) c.plan();
  }

  act(): void {
    for (let r of this.board) for (let c of r) c.act();
  }
}
