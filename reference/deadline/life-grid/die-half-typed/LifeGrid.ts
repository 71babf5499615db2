import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static readonly MOVES = [
    { dr: -1, dc: -1 },
    { dr: -1, dc: 0 },
    { dr: -1, dc: 1 },
    { dr: 0, dc: -1 },
    { dr: 0, dc: 1 },
    { dr: 1, dc: 1 },
    { dr: 1, dc: 0 },
    { dr: 1, dc: 1 },
  ];

  private plots: Cell[][];

  constructor(rows: number, cols: number) {
    this.plots = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    this.plots.forEach((plotRow, r) =>
      plotRow.forEach((plot, c) => {
        LifeGrid.MOVES.map((m) => ({ r: r + m.dr, c: c + m.dc }))
          .filter((p) => p.r >= 0 && p.r < rows && p.c >= 0 && p.c < cols)
          .forEach((p) => plot.addNeighbor(this.plots[p.r][p.c]));
      }),
    );
  }

  cellAt(row: number, col: number): Cell {
    return this.plots[row][col];
  }

  plan(): void {
    this.plots.flat().forEach((p) => p.plan());
  }

  act(): void {
    this.plots.flat().forEach((p) => p.act());
  }
}
