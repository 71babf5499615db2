import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private board: LifeCell[][];

  constructor(private rows: number, private cols: number) {
    this.board = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let n = 0; n < 9; n++) {
          const rr = r + Math.floor(n / 3) - 1;
          const cc = c + (n % 3) - 1;
          if (n !== 4 && this.onBoard(rr, cc)) this.board[r][c].addNeighbor(this.board[rr][cc]);
        }
      }
    }
  }

  private onBoard(r: number, c: number): boolean {
    return r >= 0 && r < this.rows && c >= 0 && c < this.cols;
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    for (const cell of this.board.flat()) {
      let score = 0;
      for (const other of cell.getNeighbours()) {
        if (other.isAlive()) score++;
      }
      cell.decide(score);
    }
  }

  act(): void {
    for (const cell of this.board.flat()) {
      cell.act();
    }
  }
}
