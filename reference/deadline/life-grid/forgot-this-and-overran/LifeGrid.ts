import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private data: Cell[][] = [];

  constructor(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      let tmp: Cell[] = [];
      for (let c = 0; c < cols; c++) tmp[c] = new LifeCell();
      this.data[r] = tmp;
    }
    // console.log("HERE 1")
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let nr = r - 1; nr <= r + 1; nr++) {
          for (let nc = c - 1; nc <= c + 1; nc++) {
            // console.log(r, c, nr, nc)
            if (nr < 0 || nr > rows) continue;
            if (nc < 0 || nc > cols - 1) continue;
            if (nr == r && nc == c) continue;
            this.data[r][c].addNeighbor(this.data[nr][nc]);
          }
        }
      }
    }
    // console.log("HERE 2") never prints???
  }

  cellAt(row: number, col: number): Cell {
    return this.data[row][col];
  }

  plan(): void {
    for (let r in this.data) {
      for (let c in this.data[r]) this.data[r][c].plan();
    }
  }

  act(): void {
    for (let r in this.data) {
      for (let c in this.data[r]) this.data[r][c].act();
    }
  }
}
