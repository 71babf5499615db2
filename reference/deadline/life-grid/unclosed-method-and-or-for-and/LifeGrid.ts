import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private board: Cell[][];

  constructor(rows: number, cols: number) {
    this.board = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    this.visit((cell, r, c) => {
      for (const dr of [-1, 0, 1]) {
        for (const dc of [-1, 0, 1]) {
          if (dr == 0 || dc == 0) continue; // not itself
          if (r + dr in this.board && c + dc in this.board[0]) {
            cell.addNeighbor(this.board[r + dr][c + dc]);
          }
        }
      }
    });
  }

  private visit(f: (cell: Cell, r: number, c: number) => void): void {
    this.board.forEach((row, r) => row.forEach((cell, c) => f(cell, r, c)));
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    this.visit((cell) => cell.plan());
  }

  act(): void {
    this.visit((cell) => cell.act());
  }
}
