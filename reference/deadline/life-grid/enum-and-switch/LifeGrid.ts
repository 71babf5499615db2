import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private readonly matrix: Cell[][];

  constructor(readonly rows: number, readonly cols: number) {
    this.matrix = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell()),
    );
    this.visit((cell, r, c) => {
      for (const other of this.surrounding(r, c)) {
        cell.addNeighbor(other);
      }
    });
  }

  private surrounding(r: number, c: number): Cell[] {
    const result: Cell[] = [];
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) {
        const candidate = this.matrix[r + dr]?.[c + dc];
        if (candidate !== undefined && candidate !== this.matrix[r][c]) {
          result.push(candidate);
        }
      }
    }
    return result;
  }

  private visit(action: (cell: Cell, r: number, c: number) => void): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        action(this.matrix[r][c], r, c);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.visit((cell) => cell.plan());
  }

  act(): void {
    this.visit((cell) => cell.act());
  }
}
