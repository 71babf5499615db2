import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static readonly STEPS = [-1, 0, 1];
  private field: LifeCell[][];

  constructor(rows: number, cols: number) {
    this.field = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));

    this.field.forEach((line, r) =>
      line.forEach((here, c) => {
        for (const dr of LifeGrid.STEPS) {
          for (const dc of LifeGrid.STEPS) {
            if (!dr && !dc) continue;
            const there = this.field[r + dr]?.[c + dc];
            if (!there) continue;
            // being neighbours goes both ways
            here.addNeighbor(there);
            there.addNeighbor(here);
          }
        }
      }),
    );
  }

  cellAt = (row: number, col: number): Cell => this.field[row][col];

  plan = (): void => {
    this.field.flat().forEach((cell) => cell.plan());
  };

  act = (): void => {
    this.field.flat().forEach((cell) => cell.act());
  };
}
