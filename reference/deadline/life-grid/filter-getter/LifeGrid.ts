import type { Cell } from './Cell.js';
import type { Grid } from './Grid.js';
import { LifeCell } from './LifeCell.js';

export default class LifeGrid implements Grid {
  private readonly table: Cell[][];

  constructor(rows: number, cols: number) {
    this.table = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    this.table.forEach((line, r) =>
      line.forEach((me, c) =>
        this.table
          .slice(Math.max(r - 1, 0), r + 2)
          .flatMap((near) => near.slice(Math.max(c - 1, 0), c + 2))
          .filter((peer) => peer !== me)
          .forEach((peer) => me.addNeighbor(peer)),
      ),
    );
  }

  cellAt(row: number, col: number): Cell {
    return this.table[row][col];
  }

  plan(): void {
    this.table.forEach((line) => line.forEach((me) => me.plan()));
  }

  act(): void {
    this.table.forEach((line) => line.forEach((me) => me.act()));
  }
}
