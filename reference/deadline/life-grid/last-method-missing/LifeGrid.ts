import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private cellRows: LifeCell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    // stage 2
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      const newRow: LifeCell[] = [];
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        newRow.push(new LifeCell());
      }
      this.cellRows.push(newRow);
    }
    // stage 5
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        const hasRight = colIndex + 1 < cols;
        const hasBelow = rowIndex + 1 < rows;
        const here = this.cellAt(rowIndex, colIndex);
        if (hasRight) this.pair(here, this.cellAt(rowIndex, colIndex + 1));
        if (hasBelow) this.pair(here, this.cellAt(rowIndex + 1, colIndex));
        if (hasBelow && hasRight) this.pair(here, this.cellAt(rowIndex + 1, colIndex + 1));
        if (hasBelow && colIndex > 0) this.pair(here, this.cellAt(rowIndex + 1, colIndex - 1));
      }
    }
  }

  private pair(first: Cell, second: Cell): void {
    first.addNeighbor(second);
    second.addNeighbor(first);
  }

  cellAt(row: number, col: number): Cell {
    return this.cellRows[row][col];
  }

  plan(): void {
    for (const cellRow of this.cellRows) {
      for (const cell of cellRow) {
        cell.plan();
      }
    }
  }

  act(): void {
    throw new Error('Not implemented');
  }
}
