import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const steps = [-1, 0, 1];

export class LifeGrid implements Grid {
  private items: Cell[][];

  constructor(rows: number, cols: number) {
    this.items = Array(rows)
      .fill(null)
      .map(() =>
        Array(cols)
          .fill(null)
          .map(() => new LifeCell()),
      );

    this.items.forEach((row, i) => {
      row.forEach((item, j) => {
        steps.forEach((di) => {
          steps.forEach((dj) => {
            if (!di && !dj) return;
            const found = this.items.at(i + di)?.at(j + dj);
            if (found) item.addNeighbor(found);
          });
        });
      });
    });
  }

  cellAt = (row: number, col: number): Cell => this.items[row][col];

  plan = (): void => {
    this.items.forEach((row) => row.forEach((item) => item.plan()));
  };

  act = (): void => {
    this.items.forEach((row) => row.forEach((item) => item.act()));
  };
}
