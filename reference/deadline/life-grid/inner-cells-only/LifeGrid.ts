import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  // ---------- FIELDS ----------
  private board: LifeCell[][] = [];

  // ---------- CONSTRUCTOR ----------
  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      const newRow: LifeCell[] = [];
      for (let col = 0; col < cols; col++) {
        newRow.push(new LifeCell());
      }
      this.board.push(newRow);
    }

    // start at 1 or else it says cannot read properties of undefined
    for (let row = 1; row < rows - 1; row++) {
      for (let col = 1; col < cols - 1; col++) {
        const middle = this.board[row][col];
        middle.addNeighbor(this.board[row - 1][col - 1]);
        middle.addNeighbor(this.board[row - 1][col]);
        middle.addNeighbor(this.board[row - 1][col + 1]);
        middle.addNeighbor(this.board[row][col - 1]);
        middle.addNeighbor(this.board[row][col + 1]);
        middle.addNeighbor(this.board[row + 1][col - 1]);
        middle.addNeighbor(this.board[row + 1][col]);
        middle.addNeighbor(this.board[row + 1][col + 1]);
      }
    }
  }

  // ---------- METHODS ----------
  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    for (const row of this.board) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.board) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
