import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private board: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // step 1 make the cells
    for (let a = 0; a < rows; a++) {
      this.board[a] = [];
      for (let b = 0; b < cols; b++) {
        this.board[a][b] = new LifeCell();
      }
    }
    // step 2 introduce them to each other
    for (let a = 0; a < rows; a++) {
      for (let b = 0; b < cols; b++) {
        for (let x = a - 1; x < a + 2; x++) {
          for (let y = b - 1; y < b + 2; y++) {
            if (this.board[x] && this.board[x][y] && (x != a || y != b)) {
              this.board[a][b].addNeighbor(this.board[x][y]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  // go through everything and see how many are alive around it
  plan(): void {
    for (const row of this.board) {
      for (const cell of row) {
        let howMany = 0;
        for (const buddy of cell.getBuddies()) {
          if (buddy.isAlive()) howMany++;
        }
        cell.decide(howMany);
      }
    }
  }

  // now actually change them
  act(): void {
    for (const row of this.board) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
