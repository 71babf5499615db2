import { Cell } from './Cell';

export class LifeBoard {
  private data: Cell[][] = [];
  private rows: number = 0;
  private cols: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.rows = h;
      this.cols = widthOrState;
      this.make();
    } else {
      this.rows = widthOrState.length;
      this.cols = widthOrState[0].length;
      this.make();
      this.setState(widthOrState);
    }
  }

  private make(): void {
    let r = 0;
    while (r < this.rows) {
      this.data[r] = [];
      while (this.data[r].length < this.cols) {
        this.data[r].push(new Cell());
      }
      r = r + 1;
    }
    let n = 0;
    while (n < this.rows * this.cols) {
      this.wire(Math.floor(n / this.cols), n % this.cols);
      n = n + 1;
    }
  }

  private wire(r: number, c: number): void {
    let i = r - 1;
    while (i <= r + 1) {
      let j = c - 1;
      while (j <= c + 1) {
        if (i >= 0 && j >= 0 && i < this.rows && j < this.cols) {
          if (i != r || j != c) {
            this.data[r][c].add(this.data[i][j]);
          }
        }
        j = j + 1;
      }
      i = i + 1;
    }
  }

  nextGeneration(): void {
    let all = this.data.flat();
    let n = 0;
    while (n < all.length) {
      all[n].calc();
      n = n + 1;
    }
    while (n > 0) {
      n = n - 1;
      all[n].copy();
    }
  }

  setState(newState: boolean[][]): void {
    let r = 0;
    while (r < this.rows) {
      let c = 0;
      while (c < this.cols) {
        this.data[r][c].put(newState[r][c]);
        c = c + 1;
      }
      r = r + 1;
    }
  }

  getState(currentState: boolean[][]): void {
    let r = 0;
    while (r < this.rows) {
      let c = 0;
      while (c < this.cols) {
        currentState[r][c] = this.data[r][c].get();
        c = c + 1;
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.data[r][c].put(!this.data[r][c].get());
  }
}
