import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const COMPASS = {
  N: { dr: -1, dc: 0 },
  NE: { dr: -1, dc: 1 },
  E: { dr: 0, dc: 1 },
  SE: { dr: 1, dc: 1 },
  S: { dr: 1, dc: 0 },
  SW: { dr: 1, dc: 1 },
  W: { dr: 0, dc: -1 },
  NW: { dr: -1, dc: -1 },
};

export class LifeGrid implements Grid {
  private readonly world: Cell[][];

  constructor(rows: number, cols: number) {
    this.world = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell())
    );

    this.world.forEach((row, r) => {
      row.forEach((cell, c) => {
        Object.values(COMPASS).forEach(({ dr, dc }) => {
          const other = this.world[r + dr]?.[c + dc];
          if (other) cell.addNeighbor(other);
        });
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.world[row][col];
  }

  plan(): void {
    this.world.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.world.flat().forEach((cell) => cell.act());
  }
}
