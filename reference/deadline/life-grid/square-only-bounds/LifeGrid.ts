// Lab 6 - Game of Life
// grid class

import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {

  private grid1: Cell[][] = [];


  constructor(rows: number, cols: number) {

    for (let i = 0; i < rows; i++) {
      let list = [];
      for (let j = 0; j < cols; j++) {
        list.push(new LifeCell());
      }
      this.grid1.push(list);
    }

    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let i2 = (i - 1); i2 <= (i + 1); i2++) {
          for (let j2 = (j - 1); j2 <= (j + 1); j2++) {

            if ((i2 >= 0) && (i2 < this.grid1.length)) {
              if ((j2 >= 0) && (j2 < this.grid1.length)) {
                if ((i2 != i) || (j2 != j)) {
                  this.grid1[i][j].addNeighbor(this.grid1[i2][j2]);
                }
              }
            }

          }
        }
      }
    }

  }


  cellAt(row: number, col: number): Cell {
    return (this.grid1[row][col]);
  }


  plan(): void {
    for (let list of this.grid1) {
      for (let cell of list) {
        cell.plan();
      }
    }
  }


  act(): void {
    for (let list of this.grid1) {
      for (let cell of list) {
        cell.act();
      }
    }
  }

}
