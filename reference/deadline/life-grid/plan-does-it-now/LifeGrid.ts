import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/* The whole game */
export default class LifeGrid implements Grid {
  private colony: Cell[][];

  constructor(rows: number, cols: number) {
    this.colony = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));

    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const spots = [
          [row - 1, col - 1], [row - 1, col], [row - 1, col + 1],
          [row, col - 1], [row, col + 1],
          [row + 1, col - 1], [row + 1, col], [row + 1, col + 1],
        ];
        spots
          .filter(([r, c]) => r >= 0 && c >= 0 && r < rows && c < cols)
          .forEach(([r, c]) => this.colony[row][col].addNeighbor(this.colony[r][c]));
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.colony[row][col];
  }

  plan(): void {
    for (const strip of this.colony) {
      strip.forEach((cell) => cell.plan());
    }
  }

  act(): void {
    for (const strip of this.colony) {
      strip.forEach((cell) => cell.act());
    }
  }
}
