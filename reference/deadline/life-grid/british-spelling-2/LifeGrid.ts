import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private colony: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    this.initialise(rows, cols);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const centre = this.colony[row][col];
        this.link(centre, row - 1, [col - 1, col, col + 1]);
        this.link(centre, row, [col - 1, col + 1]);
        this.link(centre, row + 1, [col - 1, col, col + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (const member of this.colony.flat()) {
      member.plan();
    }
  }

  act(): void {
    for (const member of this.colony.flat()) {
      member.act();
    }
  }

  private initialise(rows: number, cols: number): void {
    for (let row = 0; row < rows; row++) {
      this.colony.push(new Array(cols).fill(null).map(() => new LifeCell()));
    }
  }

  private link(centre: LifeCell, row: number, columns: number[]): void {
    if (this.colony[row] === undefined) return;
    for (const col of columns) {
      if (this.colony[row][col] === undefined) continue;
      centre.addNeighbour(this.colony[row][col]);
    }
  }
}
