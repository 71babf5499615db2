import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  // Your private fields go here.
  public board: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.board.push([]);
      for (let c = 0; c < cols; c++) {
        this.board[r].push(new LifeCell());
      }
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.board[r][c];
        // top left
        if (r > 0 && c > 0) me.addNeighbor(this.board[r - 1][c - 1]);
        // top
        if (r > 0) me.addNeighbor(this.board[r - 1][c]);
        // top right
        if (r > 0 && c < cols - 1) me.addNeighbor(this.board[r - 1][c + 1]);
        // left
        if (c > 1) me.addNeighbor(this.board[r][c - 1]);
        // right
        if (c < cols - 1) me.addNeighbor(this.board[r][c + 1]);
        // bottom left
        if (r < rows - 1 && c > 0) me.addNeighbor(this.board[r + 1][c - 1]);
        // bottom
        if (r < rows - 1) me.addNeighbor(this.board[r + 1][c]);
        // bottom right
        if (r < rows - 1 && c < cols - 1) me.addNeighbor(this.board[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.board.length; r++) {
      for (let c = 0; c < this.board[r].length; c++) {
        this.board[r][c].plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.board.length; r++) {
      for (let c = 0; c < this.board[r].length; c++) {
        this.board[r][c].act();
      }
    }
  }
}
