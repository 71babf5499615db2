import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private board: Cell[][] = [];
  changes: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.board.push([]);
      for (let j = 0; j < cols; j++) this.board[i].push(new LifeCell());
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let c of this.around(i, j)) this.board[i][j].addNeighbor(c);
      }
    }
  }

  private around(i: number, j: number): Cell[] {
    let out: Cell[] = [];
    for (let a = i - 1; a <= i + 1; a++) {
      for (let b = j - 1; b <= j + 1; b++) {
        if (this.board[a] && this.board[a][b] && (a != i || b != j)) out.push(this.board[a][b]);
      }
    }
    return out;
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    this.changes = [];
    for (let i = 0; i < this.board.length; i++) {
      for (let j = 0; j < this.board[0].length; j++) {
        let cell = this.board[i][j];
        let x = this.around(i, j).filter(c => c.isAlive()).length;
        if (cell.isAlive() && (x < 2 || x > 3)) this.changes.push(cell);
        if (!cell.isAlive() && x == 3) this.changes.push(cell);
      }
    }
  }

  act(): void {
    for (let cell of this.changes) cell.toggle();
    this.changes = [];
  }
}
