import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private cells: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      this.cells.push([]);
      const cell = new LifeCell();
      for (let col = 0; col < cols; col++) {
        this.cells[row].push(cell);
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        for (let r = row - 1; r <= row + 1; r++) {
          for (let c = col - 1; c <= col + 1; c++) {
            const inside = r >= 0 && r < rows && c >= 0 && c < cols;
            const same = r === row && c === col;
            if (inside && !same) {
              this.cells[row][col].addNeighbor(this.cells[r][c]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cells[row][col];
  }

  plan(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.act();
      }
    }
  }
}
