import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  //the grid
  private theGrid: Cell[][] = [];

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    //make the cells
    for (var i = 0; i < rows; i++) {
      this.theGrid[i] = [];
      for (var j = 0; j < cols; j++) {
        this.theGrid[i][j] = new LifeCell();
      }
    }
    //go through every cell
    for (var i = 0; i < rows; i++) {
      for (var j = 0; j < cols; j++) {
        //go through the square around it
        for (var k = i - 1; k <= i + 1; k++) {
          for (var l = j - 1; l <= j + 1; l++) {
            //check its on the grid
            if (k > -1 && k < rows && l > -1 && l < cols) {
              this.theGrid[i][j].addNeighbor(this.theGrid[k][l]);
            }
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    //get the cell
    return this.theGrid[row][col];
  }

  plan(): void {
    //plan all of them
    for (var i = 0; i < this.theGrid.length; i++) {
      for (var j = 0; j < this.theGrid[0].length; j++) {
        this.theGrid[i][j].plan();
      }
    }
  }

  act(): void {
    //act all of them
    for (var i = 0; i < this.theGrid.length; i++) {
      for (var j = 0; j < this.theGrid[0].length; j++) {
        this.theGrid[i][j].act();
      }
    }
  }
}
