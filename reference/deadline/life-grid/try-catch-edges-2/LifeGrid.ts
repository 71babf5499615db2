import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private layout: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.layout.push([]);
      for (let c = 0; c < cols; c++) {
        this.layout[r].push(new LifeCell());
      }
    }

    const moves = [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [-1, -1], [1, -1], [-1, 1]];
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let move of moves) {
          try {
            let other = this.layout[r + move[0]][c + move[1]];
            this.layout[r][c].addNeighbor(other);
          } catch (e) {
            // off the edge so skip it
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.layout[row][col];
  }

  plan(): void {
    for (let r = 0; r < this.layout.length; r++) {
      for (let cell of this.layout[r]) {
        cell.plan();
      }
    }
  }

  act(): void {
    for (let r = 0; r < this.layout.length; r++) {
      for (let cell of this.layout[r]) {
        cell.act();
      }
    }
  }
}
