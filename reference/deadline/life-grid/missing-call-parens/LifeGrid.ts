import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arrayOfCells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      this.arrayOfCells[rowIndex] = [];
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        this.arrayOfCells[rowIndex][colIndex] =
          new LifeCell();
      }
    }
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        for (let rowOffset = -1; rowOffset <= 1; rowOffset++) {
          for (let colOffset = -1; colOffset <= 1; colOffset++) {
            if (rowOffset === rowIndex && colOffset === colIndex) continue;
            const possibleNeighbor =
              this.arrayOfCells[rowIndex + rowOffset]?.[colIndex + colOffset];
            if (possibleNeighbor) {
              this.cellAt(rowIndex, colIndex).addNeighbor(possibleNeighbor);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arrayOfCells[row][col];
  }

  plan(): void {
    for (const currentCell of this.arrayOfCells.flat()) {
      currentCell.plan();
    }
  }

  act(): void {
    for (const currentCell of this.arrayOfCells.flat()) {
      currentCell.act;
    }
  }
}
