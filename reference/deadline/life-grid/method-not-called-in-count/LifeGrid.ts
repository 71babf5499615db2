import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private myCells: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.myCells.push([]);
      for (let j = 0; j < cols; j++) {
        this.myCells[i].push(new LifeCell());
      }
    }
    // start at 1 so it doesnt go out of bounds
    for (let i = 1; i < rows - 1; i++) {
      for (let j = 1; j < cols - 1; j++) {
        for (let a = -1; a <= 1; a++) {
          for (let b = -1; b <= 1; b++) {
            if (a == 0 && b == 0) {
              continue;
            }
            this.myCells[i][j].addNeighbor(this.myCells[i + a][j + b]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.myCells[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.myCells.length; i++) {
      for (let j = 0; j < this.myCells[0].length; j++) {
        this.myCells[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.myCells.length; i++) {
      for (let j = 0; j < this.myCells[0].length; j++) {
        this.myCells[i][j].act();
      }
    }
  }
}
