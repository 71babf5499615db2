import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private readonly store: Cell[] = [];
  private readonly stride: int;

  constructor(rows: number, cols: number) {
    this.stride = cols;
    for (let n = 0; n < rows * cols; n++) {
      this.store.push(new LifeCell());
    }
    this.store.forEach((cell, n) => {
      const row = Math.trunc(n / cols);
      const col = n % cols;
      for (let i = row - 1; i < row + 2; i++) {
        for (let j = col - 1; j < col + 2; j++) {
          const rowOk = i >= 0 && i < rows;
          const colOk = j >= 0 && j < rows;
          if (rowOk && colOk && this.cellAt(i, j) !== cell) {
            cell.addNeighbor(this.cellAt(i, j));
          }
        }
      }
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.store[row * this.stride + col];
  }

  plan(): void {
    this.store.forEach((cell) => cell.plan());
  }

  act(): void {
    this.store.forEach((cell) => cell.act());
  }
}
