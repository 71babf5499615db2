import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export class LifeGrid implements Grid {
  private board: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let y = 0; y < rows; y++) {
      this.board.push([]);
      for (let x = 0; x < cols; x++) {
        this.board[y].push(new LifeCell());
      }
    }

    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        const me = this.board[y][x];
        const hasUp = y > 0;
        const hasDown = y < rows;
        const hasLeft = x > 0;
        const hasRight = x < cols - 1;

        if (hasUp && hasLeft) me.addNeighbor(this.board[y - 1][x - 1]);
        if (hasUp) me.addNeighbor(this.board[y - 1][x]);
        if (hasUp && hasRight) me.addNeighbor(this.board[y - 1][x + 1]);
        if (hasLeft) me.addNeighbor(this.board[y][x - 1]);
        if (hasRight) me.addNeighbor(this.board[y][x + 1]);
        if (hasDown && hasLeft) me.addNeighbor(this.board[y + 1][x - 1]);
        if (hasDown) me.addNeighbor(this.board[y + 1][x]);
        if (hasDown && hasRight) me.addNeighbor(this.board[y + 1][x + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    for (let y = 0; y < this.board.length; y++) {
      for (let x = 0; x < this.board[y].length; x++) {
        this.board[y][x].plan();
      }
    }
  }

  act(): void {
    for (let y = 0; y < this.board.length; y++) {
      for (let x = 0; x < this.board[y].length; x++) {
        this.board[y][x].act();
      }
    }
  }
}
