import type { Cell } from "./Cell";
import type { Grid } from "./Grid";
import { LifeCell } from "./LifeCell";

export default class LifeGrid implements Grid {
  private squares: Cell[][];

  constructor(rows: number, cols: number) {
    this.squares = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));

    this.visit((cell, r, c) => {
      for (let down = -1; down <= 1; down++) {
        for (let across = -1; across <= 1; across++) {
          if (down !== 0 && across !== 0) {
            const rr = r + down;
            const cc = c + across;
            if (0 <= rr && rr < rows && 0 <= cc && cc < cols) {
              cell.addNeighbor(this.squares[rr][cc]);
            }
          }
        }
      }
    });
  }

  private visit(job: (cell: Cell, r: number, c: number) => void): void {
    for (let r = 0; r < this.squares.length; r++) {
      for (let c = 0; c < this.squares[r].length; c++) {
        job(this.squares[r][c], r, c);
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.squares[row][col];
  }

  plan(): void {
    this.visit((cell) => cell.plan());
  }

  act(): void {
    this.visit((cell) => cell.act());
  }
}
