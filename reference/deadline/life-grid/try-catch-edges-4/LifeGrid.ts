import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private map: Cell[][] = [];
  private size: number[];

  constructor(rows: number, cols: number) {
    this.size = [rows, cols];
    for (let r = 0; r < rows; r++) {
      this.map.push([]);
    }
    for (let line of this.map) {
      for (let c = 0; c < cols; c++) line.push(new LifeCell());
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let step of [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]]) {
          try {
            this.map[r][c].addNeighbor(this.map[r + step[0]][c + step[1]]);
          } catch (e) {
            // out of bounds, just skip
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.map[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.size[0]; r++)
      for (let c = 0; c < this.size[1]; c++)
        this.map[r][c].plan();
  }

  act(): void {
    for (let r = 0; r < this.size[0]; r++)
      for (let c = 0; c < this.size[1]; c++)
        this.map[r][c].act();
  }
}
