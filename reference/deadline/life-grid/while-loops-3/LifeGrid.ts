import type { Cell } from './Cell';
import type { Grid } from './Grid';
import { LifeCell } from './LifeCell';

export class LifeGrid implements Grid {
  private arr: Cell[][] = [];
  private rows: number;
  private cols: number;

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    let r = 0;
    while (r < rows) {
      this.arr.push([]);
      while (this.arr[r].length < cols) {
        this.arr[r].push(new LifeCell());
      }
      r++;
    }
    r = 0;
    while (r < rows) {
      let c = 0;
      while (c < cols) {
        this.setup(r, c);
        c++;
      }
      r++;
    }
  }

  private inBounds(r: number, c: number): boolean {
    return r >= 0 && r <= this.rows && c >= 0 && c < this.cols;
  }

  private setup(r: number, c: number): void {
    let a = r - 1;
    while (a <= r + 1) {
      let b = c - 1;
      while (b <= c + 1) {
        if (this.inBounds(a, b) && !(a == r && b == c)) {
          this.arr[r][c].addNeighbor(this.arr[a][b]);
        }
        b++;
      }
      a++;
    }
  }

  cellAt(row: number, col: number): Cell {
    return this.arr[row][col];
  }

  plan(): void {
    let n = 0;
    while (n < this.rows * this.cols) {
      this.arr[Math.floor(n / this.cols)][n % this.cols].plan();
      n++;
    }
  }

  act(): void {
    let n = 0;
    while (n < this.rows * this.cols) {
      this.arr[Math.floor(n / this.cols)][n % this.cols].act();
      n++;
    }
  }
}
