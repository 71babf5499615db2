import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private allCells: LifeCell[][] = [];
  private height: number;
  private width: number;


  constructor(rows: number, cols: number) {
    this.height = rows;
    this.width = cols;

    for (let row = 0; row < this.height; row++) {
      const newRow = [];
      for (let col = 0; col < this.width; col++) {
        newRow.push(new LifeCell());
      }
      this.allCells.push(newRow);
    }

    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) {
        for (let rowStep = -1; rowStep <= 1; rowStep++) {
          for (let colStep = -1; colStep <= 1; colStep++) {
            const isSelf = rowStep === 0 && colStep === 0;
            if (!isSelf && this.inBounds(row + rowStep, col + colStep)) {
              this.cellAt(row, col).addNeighbor(this.cellAt(row + rowStep, col + colStep));
            }
          }
        }
      }
    }
  }


  private inBounds(row: number, col: number): boolean {
    if (row < 0 || row > this.height) {
      return false;
    }
    if (col < 0 || col >= this.width) {
      return false;
    }
    return true;
  }


  cellAt(row: number, col: number): Cell {
    return this.allCells[row][col];
  }


  plan(): void {
    for (const row of this.allCells) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }


  act(): void {
    for (const row of this.allCells) {
      for (const cell of row) {
        cell.act();
      }
    }
  }

}
