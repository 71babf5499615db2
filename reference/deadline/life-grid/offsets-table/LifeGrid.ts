import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// clockwise from the top
const AROUND = [
  [-1, 0], [-1, 1],
  [0, 1], [1, 1],
  [1, 0], [-1, 1],
  [0, -1], [-1, -1],
];

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        line.push(new LifeCell());
      }
      this.cells.push(line);
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const [dr, dc] of AROUND) {
          const nr = r + dr;
          const nc = c + dc;
          if (nr >= 0 && nr < rows && nc >= 0 && nc < cols) {
            this.cells[r][c].addNeighbor(this.cells[nr][nc]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const line of this.cells) {
      for (const cell of line) cell.plan();
    }
  }

  act(): void {
    for (const line of this.cells) {
      for (const cell of line) cell.act();
    }
  }
}
