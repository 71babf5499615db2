import type { Cell } from './Cell';
import type { Grid } from './Grid';
import type { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private boxes: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.boxes[i] = new Array(cols);
      for (let j = 0; j < cols; j++) {
        this.boxes[i][j] = new LifeCell();
      }
    }

    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let [u, v] of [[1,0],[-1,0],[0,1],[0,-1],[1,1],[-1,-1],[1,-1],[-1,1]]) {
          try {
            let b = this.boxes[i + u][j + v];
            if (b) this.boxes[i][j].addNeighbor(b);
          } catch (e) {
            // off the edge, ignore
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.boxes[row][col];
  }

  plan(): void {
    this.boxes.map(row => row.map(b => b.plan()));
  }

  act(): void {
    this.boxes.map(row => row.map(b => b.act()));
  }
}
