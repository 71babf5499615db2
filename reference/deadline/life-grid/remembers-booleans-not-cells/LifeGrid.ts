import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private myGrid: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    // make the cells
    for (let i = 0; i < rows; i++) {
      let temp: LifeCell[] = [];
      for (let j = 0; j < cols; j++) {
        temp.push(new LifeCell());
      }
      this.myGrid.push(temp);
    }
    // add the neighbors
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let spots = [[i-1,j-1],[i-1,j],[i-1,j+1],[i,j-1],[i,j+1],[i+1,j-1],[i+1,j],[i+1,j+1]];
        for (let s of spots) {
          if (s[0] >= 0 && s[0] < rows && s[1] >= 0 && s[1] < cols) {
            this.myGrid[i][j].addNeighbor(this.myGrid[s[0]][s[1]]);
          }
        }
      }
    }
  }

  // x first then y
  cellAt(row: number, col: number): Cell {
    return this.myGrid[col][row];
  }

  plan(): void {
    for (let i = 0; i < this.myGrid.length; i++) {
      for (let cell of this.myGrid[i]) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.myGrid.length; i++) {
      for (let cell of this.myGrid[i]) {
        cell.act();
      }
    }
  }
}
