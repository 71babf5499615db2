import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private theGrid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    let g = this.theGrid;
    for (let i = 0; i < rows; i++) {
      g.push([]);
      for (let j = 0; j < cols; j++) {
        g[i].push(new LifeCell());
      }
    }
    //TODO edges and corners, ran out of time sorry
    for (let i = 1; i < rows - 1; i++) {
      for (let j = 1; j < cols - 1; j++) {
        g[i][j].addNeighbor(g[i-1][j-1]);
        g[i][j].addNeighbor(g[i-1][j]);
        g[i][j].addNeighbor(g[i-1][j+1]);
        g[i][j].addNeighbor(g[i][j-1]);
        g[i][j].addNeighbor(g[i][j+1]);
        g[i][j].addNeighbor(g[i+1][j-1]);
        g[i][j].addNeighbor(g[i+1][j]);
        g[i][j].addNeighbor(g[i+1][j+1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.theGrid[row][col];
  }

  plan(): void {
    for (let a of this.theGrid) {
      for (let b of a) b.plan();
    }
  }

  act(): void {
    for (let a of this.theGrid) {
      for (let b of a) b.act();
    }
  }
}
