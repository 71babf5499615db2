import { Cell } from "./Cell";

export class LifeBoard {
  private buf: Cell[][] = [];
  private nr: number;
  private nc: number;

  constructor(a: number | boolean[][], b: number = 0) {
    this.nr = (typeof a == "number") ? b : a.length;
    this.nc = (typeof a == "number") ? a : a[0].length;
    let i, j;
    for (i = 0; i < this.nr; ++i) {
      this.buf[i] = [];
      for (j = 0; j < this.nc; ++j) this.buf[i][j] = new Cell((typeof a == "number") ? false : a[i][j]);
    }
    for (i = 0; i < this.nr; ++i)
      for (j = 0; j < this.nc; ++j)
        for (let u = -1; u <= 1; ++u)
          for (let v = -1; v <= 1; ++v) {
            if (u == 0 || v == 0) continue; /* self */
            if (i + u < 0 || i + u >= this.nr || j + v < 0 || j + v >= this.nc) continue;
            this.buf[i][j].addNb(this.buf[i + u][j + v]);
          }
  }

  nextGeneration(): void {
    for (const p of this.buf.flat()) p.eval();
    for (const p of this.buf.flat()) p.latch();
  }

  setState(src: boolean[][]): void {
    for (let i = 0; i < this.nr; ++i)
      for (let j = 0; j < this.nc; ++j)
        this.buf[i][j].setNx(src[i][j]);
  }

  getState(dst: boolean[][]): void {
    for (let i = 0; i < this.nr; ++i)
      for (let j = 0; j < this.nc; ++j)
        dst[i][j] = this.buf[i][j].getSt();
  }

  toggleState(r: number, c: number): void {
    this.buf[r][c].setSt(!this.buf[r][c].getSt());
  }
}
