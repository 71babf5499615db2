import { Cell } from './Cell';

export class LifeBoard {
  protected _cells: Cell[][] = [];
  private _w = 0;
  private _h = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], y = 0) {
    if (typeof x === 'object') {
      this._create(x[0].length, x.length);
      this.setState(x);
      return;
    }
    this._create(x, y);
  }

  private _create(w: number, h: number): void {
    this._w = w;
    this._h = h;
    while (this._cells.length < h) {
      const strip: Cell[] = [];
      while (strip.length < w) {
        strip.push(new Cell());
      }
      this._cells.push(strip);
    }
    let n = 0;
    while (n < w * h) {
      const r = Math.floor(n / w);
      const c = n % w;
      // links go both ways so only 4 directions needed
      if (c + 1 < w) this._pair(this._cells[r][c], this._cells[r][c + 1]);
      if (r + 1 < h) this._pair(this._cells[r][c], this._cells[r + 1][c]);
      if (r + 1 < h && c + 1 < w) this._pair(this._cells[r][c], this._cells[r + 1][c + 1]);
      if (r + 1 < h && c > 0) this._pair(this._cells[r][c], this._cells[r + 1][c - 1]);
      n++;
    }
  }

  private _pair(a: Cell, b: Cell): void {
    a.link(b);
    b.link(a);
  }

  nextGeneration(): void {
    const list = this._cells.flat();
    list.forEach((c) => c.survey());
    list.forEach((c) => c.tick());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this._h; r++) {
      for (let c = 0; c < this._w; c++) this._cells[r][c].become(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this._h; r++) {
      for (let c = 0; c < this._w; c++) currentState[r][c] = this._cells[r][c].state();
    }
  }

  toggleState(r: number, c: number): void {
    this._cells[r][c].become(!this._cells[r][c].state());
  }
}
