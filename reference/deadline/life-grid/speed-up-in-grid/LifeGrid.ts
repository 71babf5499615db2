import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private readonly table: Cell[][];

  constructor(rows: number, cols: number) {
    this.table = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    this.visit((cell, r, c) => {
      for (const other of this.ring(r, c)) cell.addNeighbor(other);
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    this.visit((cell, r, c) => {
      // Most of the board is empty, so only plan where something can happen.
      let busy = 0;
      for (const other of this.ring(r, c)) {
        if (other.isAlive()) busy++;
      }
      if (cell.isAlive() || busy === 3) {
        cell.plan();
      }
    });
  }

  act(): void {
    this.visit((cell) => cell.act());
  }

  private visit(job: (cell: Cell, r: number, c: number) => void): void {
    this.table.forEach((line, r) => line.forEach((cell, c) => job(cell, r, c)));
  }

  private ring(r: number, c: number): Cell[] {
    const found: Cell[] = [];
    for (const y of [r - 1, r, r + 1]) {
      for (const x of [c - 1, c, c + 1]) {
        if ((y !== r || x !== c) && this.table[y] && this.table[y][x]) found.push(this.table[y][x]);
      }
    }
    return found;
  }
}
