import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cellArray: Cell[][];

  constructor(rows: number, cols: number) {
    this.cellArray = [];
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      this.cellArray[rowIndex] = [];
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        this.cellArray[rowIndex][colIndex] = new LifeCell();
      }
    }
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        this.setNeighbors(rowIndex, colIndex);
      }
    }
  }

  private getCellOrNull(rowIndex: number, colIndex: number): Cell | null {
    if (rowIndex in this.cellArray && colIndex in this.cellArray[rowIndex]) {
      return this.cellArray[rowIndex][colIndex];
    }
    return null;
  }

  private setNeighbors(rowIndex: number, colIndex: number): void {
    for (let rowOffset = -1; rowOffset <= 1; rowOffset++) {
      for (let colOffset = -1; colOffset <= 1; colOffset++) {
        const candidate = this.getCellOrNull(rowIndex + rowOffset, colIndex + colOffset);
        if (candidate !== null && (rowOffset !== 0 || colOffset !== 0)) {
          this.cellArray[rowIndex][colIndex].addNeighbor(candidate);
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cellArray[row][col];
  }

  plan(): void {
    for (const currentRow of this.cellArray) {
      for (const currentCell of currentRow) {
        currentCell.plan();
      }
    }
  }

  act(): void {
    for (const currentRow of this.cellArray) {
      for (const currentCell of currentRow) {
        currentCell.plan();
      }
    }
  }
}
