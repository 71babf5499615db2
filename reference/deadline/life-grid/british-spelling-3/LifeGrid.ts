import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

type Coordinate = [number, number];

/**
 * A rectangular colony of cells.
 */
export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];

  constructor(private readonly rows: number, private readonly cols: number) {
    this.initialise();
    for (const [row, col] of this.coordinates()) {
      for (const [r, c] of this.surrounding(row, col)) {
        this.colony[row][col].addNeighbour(this.colony[r][c]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (const [row, col] of this.coordinates()) this.cellAt(row, col).plan();
  }

  act(): void {
    for (const [row, col] of this.coordinates()) this.cellAt(row, col).act();
  }

  /** Creates the cells. */
  private initialise(): void {
    for (const [row, col] of this.coordinates()) {
      this.colony[row] ??= [];
      this.colony[row][col] = new LifeCell();
    }
  }

  /** @returns every position, in reading order */
  private coordinates(): Coordinate[] {
    const all: Coordinate[] = [];
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) all.push([row, col]);
    }
    return all;
  }

  /** @returns the positions round the given one */
  private surrounding(row: number, col: number): Coordinate[] {
    const candidates: Coordinate[] = [
      [row - 1, col - 1], [row - 1, col], [row - 1, col + 1],
      [row, col - 1], [row, col + 1],
      [row + 1, col - 1], [row + 1, col], [row + 1, col + 1],
    ];
    return candidates.filter(([r, c]) => r > 0 && c > 0 && r < this.rows && c < this.cols);
  }
}
