import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private stuff: LifeCell[][] = [];

  constructor(rows: number, cols: number) {
    for (let i = 0; i < rows; i++) {
      this.stuff.push([]);
      for (let j = 0; j < cols; j++) this.stuff[i].push(new LifeCell());
    }
    const moves = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (const m of moves) {
          const ii = i + m[0], jj = j + m[1];
          if (ii < 0 || jj < 0 || ii >= rows || jj >= cols) continue;
          // console.log(i, j, "->", ii, jj)
          this.stuff[i][j].addNeighbor(this.stuff[ii][jj]);
        }
      }
      break; // too much output, just look at row 0
    }
  }
  cellAt(row: number, col: number): Cell {
    return this.stuff[row][col];
  }
  plan(): void {
    for (const r of this.stuff) r.forEach(x => x.plan());
  }
  act(): void {
    for (const r of this.stuff) r.forEach(x => x.act());
  }
}
