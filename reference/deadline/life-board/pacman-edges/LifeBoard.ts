import { Cell } from './Cell.js';

export class LifeBoard {
  private g: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    if (typeof ws === 'number') {
      for (let i = 0; i < h; i++) {
        this.g.push([]);
        for (let j = 0; j < ws; j++) this.g[i].push(new Cell());
      }
      for (let i = 0; i < h; i++)
        for (let j = 0; j < ws; j++)
          for (let a = -1; a < 2; a++)
            for (let b = -1; b < 2; b++)
              if (a || b) this.g[i][j].addN(this.g[(i + a + h) % h][(j + b + ws) % ws]);
    } else {
      h = ws.length;
      const w = ws[0].length;
      for (let i = 0; i < h; i++) {
        this.g.push([]);
        for (let j = 0; j < w; j++) this.g[i].push(new Cell(ws[i][j]));
      }
      // mod stops it going out of bounds
      for (let i = 0; i < h; i++)
        for (let j = 0; j < w; j++)
          for (let a = -1; a < 2; a++)
            for (let b = -1; b < 2; b++)
              if (a || b) this.g[i][j].addN(this.g[(i + a + h) % h][(j + b + w) % w]);
    }
  }

  nextGeneration(): void {
    for (const c of this.g.flat()) {
      const n = c.liveNs();
      if (c.getCur()) c.setNxt(n == 2 || n == 3);
      else c.setNxt(n == 3);
    }
    for (const c of this.g.flat()) c.swap();
  }

  setState(newState: boolean[][]): void {
    this.g.forEach((r, i) => r.forEach((c, j) => c.setCur(newState[i][j])));
  }

  getState(currentState: boolean[][]): void {
    this.g.forEach((r, i) => r.forEach((c, j) => { currentState[i][j] = c.getCur(); }));
  }

  toggleState(r: number, c: number): void {
    this.g[r][c].setCur(!this.g[r][c].getCur());
  }
}
