import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private grid: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    let grid: LifeCell[][] = [];
    for (let i = 0; i < rows; i++) {
      grid.push([]);
      for (let j = 0; j < cols; j++) {
        grid[i].push(new LifeCell());
      }
    }
    // console.log(grid)   <- this prints fine??

    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        let nearRows = [i - 1, i, i + 1].filter(v => v >= 0 && v < rows);
        let nearCols = [j - 1, j, j + 1].filter(v => v >= 0 && v < cols);
        for (let a of nearRows) {
          for (let b of nearCols) {
            if (grid[a][b] != grid[i][j]) grid[i][j].addNeighbor(grid[a][b]);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    // console.log("HERE", row, col)
    return this.grid[row][col];
  }

  plan(): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[i].length; j++) {
        this.grid[i][j].plan();
      }
    }
  }

  act(): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[i].length; j++) {
        this.grid[i][j].act();
      }
    }
  }
}
