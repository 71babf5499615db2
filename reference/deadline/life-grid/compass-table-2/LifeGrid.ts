import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const COMPASS = {
  north: { down: -1, right: 0 },
  northEast: { down: -1, right: 1 },
  east: { down: 0, right: 1 },
  southEast: { down: 1, right: 1 },
  south: { down: 1, right: 0 },
  southWest: { down: 1, right: 1 },
  west: { down: 0, right: -1 },
  northWest: { down: -1, right: -1 },
};

export class LifeGrid implements Grid {
  private readonly cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = Array.from({ length: rows }, () =>
      Array.from({ length: cols }, () => new LifeCell()),
    );

    this.cells.forEach((line, row) => {
      line.forEach((cell, col) => {
        for (const { down, right } of Object.values(COMPASS)) {
          const other = this.cells[row + down]?.[col + right];
          if (other) cell.addNeighbor(other);
        }
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const cell of this.cells.flat()) cell.plan();
  }

  act(): void {
    for (const cell of this.cells.flat()) cell.act();
  }
}
