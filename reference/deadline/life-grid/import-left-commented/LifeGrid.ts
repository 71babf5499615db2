import type { Cell } from './Cell';
import type { Grid } from './Grid';
// When you are ready to fill the grid, add: import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private rowsOfCells: Cell[][] = [];
  private everyCell: Cell[] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.rowsOfCells[r] = [];
      for (let c = 0; c < cols; c++) {
        const made = new LifeCell();
        this.rowsOfCells[r][c] = made;
        this.everyCell.push(made);
      }
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const target = this.rowsOfCells[r][c];
        if (r > 0) this.addThree(target, this.rowsOfCells[r - 1], c);
        this.addThree(target, this.rowsOfCells[r], c);
        if (r + 1 < rows) this.addThree(target, this.rowsOfCells[r + 1], c);
      }
    }
  }

  private addThree(target: Cell, row: Cell[], middle: number) {
    for (const candidate of [row[middle - 1], row[middle], row[middle + 1]]) {
      if (candidate && candidate != target) {
        target.addNeighbor(candidate);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.rowsOfCells[row][col];
  }

  plan(): void {
    for (const cell of this.everyCell) cell.plan();
  }

  act(): void {
    for (const cell of this.everyCell) cell.act();
  }
}
