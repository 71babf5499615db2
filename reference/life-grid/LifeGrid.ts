import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** The steps, as [down, right], from a cell to each of the eight around it. */
// prettier-ignore
const DIRECTIONS = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];

/** A bounded rectangle of `LifeCell`s. */
export class LifeGrid implements Grid {
  private readonly cells: Cell[][];

  constructor(rows: number, cols: number) {
    this.cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new LifeCell()));
    // Only now, when every cell exists, can each be told of the others.
    this.cells.forEach((line, row) => line.forEach((cell, col) => this.connect(cell, row, col)));
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const line of this.cells) line.forEach((cell) => cell.plan());
  }

  act(): void {
    for (const line of this.cells) line.forEach((cell) => cell.act());
  }

  private connect(cell: Cell, row: number, col: number): void {
    for (const [down, right] of DIRECTIONS) {
      if (this.contains(row + down, col + right)) cell.addNeighbor(this.cellAt(row + down, col + right));
    }
  }

  private contains(row: number, col: number): boolean {
    return row >= 0 && row < this.cells.length && col >= 0 && col < this.cells[row].length;
  }
}
