import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

// my grid class
export class LifeGrid implements Grid {
  private myGrid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let down = 0; down < rows; down++) {
      for (let over = 0; over < cols; over++) {
        this.myGrid[down][over] = new LifeCell();
      }
    }
    // console.log(this.myGrid);

    // this part took forever
    for (let down = 0; down < rows; down++) {
      for (let over = 0; over < cols; over++) {
        const cell = this.myGrid[down][over];
        if (down != 0) {
          const above = this.myGrid[down - 1];
          cell.addNeighbor(above[over]);
          if (over != 0) cell.addNeighbor(above[over - 1]);
          if (over != cols - 1) cell.addNeighbor(above[over + 1]);
        }
        if (down != rows - 1) {
          const below = this.myGrid[down + 1];
          cell.addNeighbor(below[over]);
          if (over != 0) cell.addNeighbor(below[over - 1]);
          if (over != cols - 1) cell.addNeighbor(below[over + 1]);
        }
        if (over != 0) cell.addNeighbor(this.myGrid[down][over - 1]);
        if (over != cols - 1) cell.addNeighbor(this.myGrid[down][over + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.myGrid[row][col];
  }

  plan(): void {
    for (const row of this.myGrid) {
      for (const cell of row) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (const row of this.myGrid) {
      for (const cell of row) {
        cell.act;
      }
    }
  }
}
