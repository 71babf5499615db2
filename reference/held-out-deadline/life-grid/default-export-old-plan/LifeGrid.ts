import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const range = (n: number) => [...Array(n).keys()];
const steps = [-1, 0, 1];

export default class LifeGrid implements Grid {
  private readonly items: Cell[][];

  constructor(rows: number, cols: number) {
    this.items = range(rows).map(() => range(cols).map(() => new LifeCell()));
    this.items.forEach((row, r) => {
      row.forEach((item, c) => {
        steps
          .flatMap((a) => steps.map((b) => this.items[r + a]?.[c + b]))
          .filter((other) => other && other !== item)
          .forEach((other) => item.addNeighbor(other));
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.items[row][col];
  }

  plan(): void {
    this.items.map((row) => row.map((item) => item.plan()));
  }

  act(): void {
    this.items.map((row) => row.map((item) => item.act()));
  }
}
