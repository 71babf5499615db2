import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private gridOfCells: Cell[][] = [];
  private numberOfRows: number;
  private numberOfColumns: number;

  constructor(rows: number, cols: number) {
    this.numberOfRows = rows;
    this.numberOfColumns = cols;
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      this.gridOfCells.push(Array.from({ length: cols }, () => new LifeCell()));
    }
    for (let rowIndex = 0; rowIndex < rows; rowIndex++) {
      for (let colIndex = 0; colIndex < cols; colIndex++) {
        const currentCell = this.cellAt(rowIndex, colIndex);
        for (let rowOffset = -1; rowOffset <= 1; rowOffset++) {
          for (let colOffset = -1; colOffset <= 1; colOffset++) {
            if (rowOffset !== 0 || colOffset !== 0) {
              this.addIfOnBoard(currentCell, rowIndex + rowOffset, colIndex + colOffset);
            }
          }
        }
      }
    }
  }

  private addIfOnBoard(currentCell: Cell, row: number, col: number): void {
    if (row < 0 || row >= this.numberOfRows) return;
    if (col < 0 || col >= this.numberOfColumns) return;
    currentCell.addNeighbor(this.cellAt(row, col));
  }

  cellAt(row: number, col: number): Cell {
    return this.gridOfCells[row][col];
  }

  plan(): void {
    for (let rowIndex = 0; rowIndex < this.numberOfRows; rowIndex++) {
      for (let colIndex = 0; colIndex < this.numberOfColumns; colIndex++) {
        this.cellAt(rowIndex, colIndex).plan();
      }
    }
  }

  act(): void {
    for (let rowIndex = 0; rowIndex < this.numb
  }
}
