import { Cell } from "./Cell";

export class LifeBoard {
  private arr: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(p: number | boolean[][], h = 0) {
    this.w = typeof p == "number" ? p : p[0].length;
    this.h = typeof p == "number" ? h : p.length;
    for (let i = 0; i < this.h; i++) {
      this.arr[i] = [];
      for (let j = 0; j < this.w; j++) this.arr[i][j] = new Cell();
    }
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++)
        for (let k = 0; k < 9; k++) {
          const ni = i + Math.floor(k / 3) - 1;
          const nj = j + (k % 3) - 1;
          if (k != 4 && this.exists(ni, nj)) this.arr[i][j].addNbr(this.arr[ni][nj]);
        }
    if (typeof p != "number") this.setState(p);
  }

  private exists(i: number, j: number): boolean {
    const rowOk = i > 0 && i < this.h;
    const colOk = j >= 0 && j < this.w;
    return rowOk && colOk;
  }

  nextGeneration(): void {
    for (const c of this.arr.flat()) {
      const t = c.liveNbrs();
      if (c.getCur() && t < 2) c.setNxt(false); // 1. underpopulation
      else if (c.getCur() && t <= 3) c.setNxt(true); // 2. lives on
      else if (c.getCur()) c.setNxt(false); // 3. overpopulation
      else c.setNxt(t == 3); // 4. reproduction
    }
    for (const c of this.arr.flat()) c.shift();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++) this.arr[i][j].setCur(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++) currentState[i][j] = this.arr[i][j].getCur();
  }

  toggleState(r: number, c: number): void {
    this.arr[r][c].setCur(!this.arr[r][c].getCur());
  }
}
