import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

/** Grid.ts says what each method does. */
export class LifeGrid implements Grid {
  private grid: LifeCell[][] = [];
  private rows: number;
  private cols: number;

  /** Fills the grid with dead `LifeCell`s, then tells each one of its neighbours. */
  constructor(rows: number, cols: number) {
    this.rows = rows
    this.cols = cols
    for (let x = 0; x < rows; x++){
      for (let y = 0; y < cols; y++){
          this.grid[x][y] = new LifeCell();
      }
    }

    for (let x = 0; x < rows; x++){
    for (let y = 0; y < cols; y++){
      for (let a = -1; a < 2; a++){
      for (let b = -1; b < 2; b++){
        if (a != 0 || b != 0){
          if (x+a >= 0 && x+a < rows){
            if (y+b >= 0 && y+b < cols){
              this.grid[x][y].addNeighbor(this.grid[x+a][y+b])
            }
          }
        }
      }
      }
    }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.grid[row][col]
  }

  plan(): void {
    for (let x = 0; x < this.rows; x++){
      for (let y = 0; y < this.cols; y++){
      this.grid[x][y].plan();
      }
    }
  }

  act(): void {
    for (let x = 0; x < this.rows; x++){
      for (let y = 0; y < this.cols; y++){
      this.grid[x][y].act();
      }
    }
  }
}
