import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private table: Cell[][];

  constructor(rows: number, cols: number) {
    this.table = new Array(rows)
      .fill(null)
      .map(() => new Array(cols).fill(new LifeCell()));

    this.table.forEach((line, r) => {
      line.forEach((cell, c) => {
        const above = this.table[r - 1] ?? [];
        const below = this.table[r + 1] ?? [];
        const ring = [
          above[c - 1], above[c], above[c + 1],
          line[c - 1], line[c + 1],
          below[c - 1], below[c], below[c + 1],
        ];
        ring.filter((x) => x !== undefined).forEach((x) => cell.addNeighbor(x));
      });
    });
  }

  cellAt = (row: number, col: number): Cell => this.table[row][col];

  plan = (): void => {
    this.table.flat().forEach((cell) => cell.plan());
  };

  act = (): void => {
    this.table.flat().forEach((cell) => cell.act());
  };
}
