import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

// [row change, column change]
const OFFSETS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [-1, 1],
  [1, 0],
  [1, 1],
];

export class LifeGrid implements Grid {
  private board: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        line.push(new LifeCell());
      }
      this.board.push(line);
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const [dr, dc] of OFFSETS) {
          const nr = r + dr;
          const nc = c + dc;
          if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
          this.board[r][c].addNeighbor(this.board[nr][nc]);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    for (const line of this.board) {
      for (const cell of line) cell.plan();
    }
  }

  act(): void {
    for (const line of this.board) {
      for (const cell of line) cell.act();
    }
  }
}
