import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private cellArray: Cell[][] = [];

  constructor(rows: number, cols: number) {
    // Step 1: create the cells
    for (let row: number = 0; row < rows; row++) {
      this.cellArray[row] = [];
      for (let col: number = 0; col < cols; col++) {
        this.cellArray[row][col] = new LifeCell();
      }
    }

    // Step 2: connect the cells
    for (let row: number = 0; row < rows; row++) {
      for (let col: number = 0; col < cols - 1; col++) {
        for (let otherRow: number = row - 1; otherRow < row + 2; otherRow++) {
          for (let otherCol: number = col - 1; otherCol < col + 2; otherCol++) {
            const isMe: boolean = otherRow === row && otherCol === col;
            const rowOk: boolean = otherRow >= 0 && otherRow < rows;
            const colOk: boolean = otherCol >= 0 && otherCol < cols;
            if (rowOk && colOk && !isMe) {
              this.cellArray[row][col].addNeighbor(this.cellArray[otherRow][otherCol]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.cellArray[row][col];
  }

  plan(): void {
    // Step 3: everyone plans
    for (const rowOfCells of this.cellArray) {
      for (const oneCell of rowOfCells) {
        oneCell.plan();
      }
    }
  }

  act(): void {
    // Step 4: everyone acts
    for (const rowOfCells of this.cellArray) {
      for (const oneCell of rowOfCells) {
        oneCell.act();
      }
    }
  }
}
