import type { Cell } from './Cell';
import type { Grid } from './Grid';
import LifeCell from './LifeCell';

export class LifeGrid implements Grid {
  private cellRows: Cell[][] = [];

  constructor(rows: number, cols: number) {
    this.createCells(rows, cols);
    this.introduceNeighbors(rows, cols);
  }

  private createCells(rowCount: number, colCount: number): void {
    for (let rowIndex = 0; rowIndex < rowCount; rowIndex++) {
      this.cellRows.push([...Array(colCount)].map(() => new LifeCell()));
    }
  }

  private introduceNeighbors(rowCount: number, colCount: number): void {
    for (let rowIndex = 0; rowIndex < rowCount; rowIndex++) {
      for (let colIndex = 0; colIndex < colCount; colIndex++) {
        for (let rowStep = -1; rowStep <= 1; rowStep++) {
          for (let colStep = -1; colStep <= 1; colStep++) {
            if (rowStep === 0 && colStep === 0) {
              continue;
            }
            const otherRow = (rowIndex + rowStep + rowCount) % rowCount;
            const otherCol = (colIndex + colStep + colCount) % colCount;
            this.cellAt(rowIndex, colIndex).addNeighbor(this.cellAt(otherRow, otherCol));
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cellRows[row][col];
  }

  plan(): void {
    for (const cellRow of this.cellRows) {
      cellRow.forEach((cell) => cell.plan());
    }
  }

  act(): void {
    for (const cellRow of this.cellRows) {
      cellRow.forEach((cell) => cell.act());
    }
  }
}
