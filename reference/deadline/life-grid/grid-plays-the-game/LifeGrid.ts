import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: Cell[][] = [];
  private toFlip: Cell[] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.table.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (const n of this.around(i, j)) this.table[i][j].addNeighbor(n);
      }
    }
  }

  private around(i: number, j: number): Cell[] {
    const result: Cell[] = [];
    for (const line of this.table.slice(Math.max(i - 1, 0), i + 2)) {
      result.push(...line.slice(Math.max(j - 1, 0), j + 2));
    }
    return result.filter((n) => n !== this.table[i][j]);
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  // remember which ones have to change
  plan(): void {
    this.toFlip = [];
    for (let i = 0; i < this.table.length; i++) {
      for (let j = 0; j < this.table[i].length; j++) {
        const cell = this.table[i][j];
        const live = this.around(i, j).filter((n) => n.isAlive()).length;
        if (cell.isAlive() && (live < 2 || live > 3)) this.toFlip.push(cell);
        if (!cell.isAlive() && live == 3) this.toFlip.push(cell);
      }
    }
  }

  act(): void {
    for (const cell of this.toFlip) cell.toggle();
    this.toFlip = [];
  }
}
