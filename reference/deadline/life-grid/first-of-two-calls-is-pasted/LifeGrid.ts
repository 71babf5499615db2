import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  // Your private fields go here.
  private g: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.g[i] = [];
      for (let j = 0; j < cols; j++) this.g[i][j] = new LifeCell();
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        this.link(i, j, i-1, j-1); //top left
        this.link(i, j, i-1, j); //top
        this.link(i, j, i-1, j+1); //top right
        this.link(i, j, i, j-1); //left
        this.link(i, j, i, j+1); //right
        this.link(i, j, i+1, j+1); //bottom left
        this.link(i, j, i+1, j); //bottom
        this.link(i, j, i+1, j+1); //bottom right
      }
    }
  }

  private link(i: number, j: number, a: number, b: number) {
    if (this.g[a] && this.g[a][b]) this.g[i][j].addNeighbor(this.g[a][b]);
  }

  cellAt(row: number, col: number): Cell {
    return this.g[row][col];
  }

  plan(): void {
    for (const r of this.g) for (const c of r) c.plan();
  }

  act(): void {
    for (const r of this.g) for (const c of r) c.act();
  }
}
