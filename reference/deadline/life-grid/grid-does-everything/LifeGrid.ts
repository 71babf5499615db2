import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private board: Cell[][] = [];
  private toFlip: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.board.push([]);
      for (let c = 0; c < cols; c++) {
        this.board[r].push(new LifeCell());
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        this.nextTo(r, c).forEach((n) => this.board[r][c].addNeighbor(n));
      }
    }
  }

  private nextTo(r: number, c: number): Cell[] {
    let result: Cell[] = [];
    for (let i = r - 1; i < r + 2; i++) {
      for (let j = c - 1; j < c + 2; j++) {
        if (this.board[i] && this.board[i][j] && (i != r || j != c)) {
          result.push(this.board[i][j]);
        }
      }
    }
    return result;
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    this.toFlip = [];
    for (let r = 0; r < this.board.length; r++) {
      for (let c = 0; c < this.board[r].length; c++) {
        let cell = this.board[r][c];
        let live = this.nextTo(r, c).filter((n) => n.isAlive()).length;
        if (cell.isAlive() && (live < 2 || live > 3)) this.toFlip.push(cell);
        if (!cell.isAlive() && live == 3) this.toFlip.push(cell);
      }
    }
  }

  act(): void {
    for (let cell of this.toFlip) cell.toggle();
    this.toFlip = [];
  }
}
