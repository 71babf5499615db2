import { type Cell } from './Cell.ts';
import { type Grid } from './Grid.ts';
import { LifeCell } from './LifeCell.ts';

const DIRECTIONS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [1, -1], [1, 0], [1, 1],
];

export class LifeGrid implements Grid {
  private readonly board: Cell[][];

  constructor(private readonly rows: number, private readonly cols: number) {
    this.board = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));
    this.each((cell, r, c) => {
      for (const [dr, dc] of DIRECTIONS) {
        if (r + dr >= rows || c + dc >= rows) continue;
        const other = this.board[r + dr]?.[c + dc];
        if (other) cell.addNeighbor(other);
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.board[row][col];
  }

  plan(): void {
    this.each((cell) => cell.plan());
  }

  act(): void {
    this.each((cell) => cell.act());
  }

  private each(f: (cell: Cell, r: number, c: number) => void): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        f(this.board[r][c], r, c);
      }
    }
  }
}
