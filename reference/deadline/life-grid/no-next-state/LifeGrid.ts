import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export default class LifeGrid implements Grid {
  private matrix: Cell[][];

  constructor(rows: number, cols: number) {
    this.matrix = [...Array(rows)].map(() => [...Array(cols)].map(() => new LifeCell()));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.matrix[r][c];
        for (const line of this.matrix.slice(Math.max(r - 1, 0), r + 2)) {
          for (const you of line.slice(Math.max(c - 1, 0), c + 2)) {
            if (you !== me) me.addNeighbor(you);
          }
        }
      }
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.matrix[row][col];
  }

  plan(): void {
    this.matrix.flat().forEach((cell) => {
      cell.plan();
    });
  }

  act(): void {
    this.matrix.flat().forEach((cell) => {
      cell.act();
    });
  }
}
