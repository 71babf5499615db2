import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

const DIRECTIONS = [
  { dr: -1, dc: -1 },
  { dr: -1, dc: 0 },
  { dr: -1, dc: 1 },
  { dr: 0, dc: -1 },
  { dr: 0, dc: 1 },
  { dr: 1, dc: -1 },
  { dr: 1, dc: 0 },
  { dr: 1, dc: -1 },
];

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private readonly cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));
    this.cells.forEach((line, r) => {
      line.forEach((cell, c) => {
        for (const { dr, dc } of DIRECTIONS) {
          const other = this.cells[r + dr]?.[c + dc];
          if (other) cell.addNeighbor(other);
        }
      });
    });
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    this.cells.flat().forEach((cell) => cell.plan());
  }

  act(): void {
    this.cells.flat().forEach((cell) => cell.act());
  }
}
