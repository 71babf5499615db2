import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private grid: Cell[][] = [];
  constructor(rows: number, cols: number) {
    this.grid = Array.from(Array(rows), () => Array.from(Array(cols), () => new LifeCell()));
  }
  cellAt(row: number, col: number): Cell {
    return this.grid[row][col];
  }
  plan() {
    this.findNeighbors();
    for (const line of this.grid) {
      for (const cell of line) {
        cell.plan();
      }
    }
  }
  act() {
    for (let y = 0; y < this.grid.length; y++) {
      for (let x = 0; x < this.grid[0].length; x++) {
        this.grid[y][x].act();
      }
    }
  }
  private findNeighbors(): void {
    for (let y = 0; y < this.grid.length; y++) {
      for (let x = 0; x < this.grid[y].length; x++) {
        for (const j of [y - 1, y, y + 1]) {
          for (const i of [x - 1, x, x + 1]) {
            if ((j !== y || i !== x) && this.grid[j]?.[i]) {
              this.grid[y][x].addNeighbor(this.grid[j][i]);
            }
          }
        }
      }
    }
  }
}
