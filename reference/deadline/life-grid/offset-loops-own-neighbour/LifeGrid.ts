import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(private rows: number, private cols: number) {
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        line.push(new LifeCell());
      }
      this.cells.push(line);
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (this.inBounds(r + dr, c + dc)) {
              this.cells[r][c].addNeighbor(this.cells[r + dr][c + dc]);
            }
          }
        }
      }
    }
  }

  private inBounds(r: number, c: number): boolean {
    return r >= 0 && r < this.rows && c >= 0 && c < this.cols;
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const line of this.cells) {
      for (const cell of line) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const line of this.cells) {
      for (const cell of line) {
        cell.act();
      }
    }
  }
}
