import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private static readonly DIRECTIONS = [
    { row: -1, col: 0 },
    { row: -1, col: 1 },
    { row: 0, col: 1 },
    { row: 1, col: 1 },
    { row: 1, col: 0 },
    { row: 1, col: -1 },
    { row: 0, col: -1 },
    { row: -1, col: -1 },
  ];

  private colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.colony.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    this.initialiseNeighbours();
  }

  private maybeCell(row: number, col: number): LifeCell | null {
    if (row < 0 || row >= this.colony.length) return null;
    if (col < 0 || col >= this.colony[row].length) return null;
    return this.colony[row][col];
  }

  private initialiseNeighbours(): void {
    for (const [row, line] of this.colony.entries()) {
      for (const [col, centre] of line.entries()) {
        for (const d of LifeGrid.DIRECTIONS) {
          const neighbour = this.maybeCell(row + d.row, col + d.col);
          if (neighbour !== null) {
            centre.addNeighbour(neighbour);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    this.colony.forEach((line) => line.forEach((c) => c.plan()));
  }

  act(): void {
    this.colony.forEach((line) => line.forEach((c) => c.act()));
  }

  toString(): string {
    return this.colony.map((line) => line.join('')).join('\n');
  }
}
