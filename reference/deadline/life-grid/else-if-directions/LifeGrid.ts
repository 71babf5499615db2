import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private myGrid: Cell[][] = [];

  constructor(rows: number, cols: number) {
    var g = this.myGrid;
    for (var r = 0; r < rows; r++) {
      g[r] = [];
      for (var c = 0; c < cols; c++) g[r][c] = new LifeCell();
    }
    for (var r = 0; r < rows; r++) {
      for (var c = 0; c < cols; c++) {
        var up = r > 0, down = r < rows - 1, left = c > 0, right = c < cols - 1;
        if (up) g[r][c].addNeighbor(g[r - 1][c]);
        if (up && left) g[r][c].addNeighbor(g[r - 1][c - 1]);
        if (up && right) g[r][c].addNeighbor(g[r - 1][c + 1]);
        if (left) g[r][c].addNeighbor(g[r][c - 1]);
        if (right) g[r][c].addNeighbor(g[r][c + 1]);
        if (down) g[r][c].addNeighbor(g[r + 1][c]);
        else if (down && left) g[r][c].addNeighbor(g[r + 1][c - 1]);
        else if (down && right) g[r][c].addNeighbor(g[r + 1][c + 1]);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.myGrid[row][col];
  }

  plan(): void {
    for (var r in this.myGrid) for (var c in this.myGrid[r]) this.myGrid[r][c].plan();
  }

  act(): void {
    for (var r in this.myGrid) for (var c in this.myGrid[r]) this.myGrid[r][c].act();
  }
}
