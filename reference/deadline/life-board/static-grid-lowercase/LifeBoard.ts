import { Cell } from './Cell';

export class LifeBoard {
  private static grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    let w = 0;
    if (typeof ws == 'number') w = ws;
    else { w = ws[0].length; h = ws.length; }
    const g: Cell[][] = [];
    for (let i = 0; i < h; i++) {
      g[i] = [];
      for (let j = 0; j < w; j++) g[i][j] = new Cell();
    }
    for (let i = 0; i < h; i++)
      for (let j = 0; j < w; j++)
        for (let m = -1; m <= 1; m++)
          for (let n = -1; n <= 1; n++)
            if ((m != 0 || n != 0) && i + m > -1 && j + n > -1 && i + m < h && j + n < w)
              g[i][j].know(g[i + m][j + n]);
    LifeBoard.grid = g;
    if (typeof ws != 'number') this.setState(ws);
  }

  nextGeneration(): void {
    const all = LifeBoard.grid.flat();
    for (const x of all) x.step1();
    for (const x of all) x.step2();
  }

  setState(newState: boolean[][]): void {
    LifeBoard.grid.forEach((r, i) => r.forEach((x, j) => x.set(newState[i][j])));
  }

  getState(currentState: boolean[][]): void {
    LifeBoard.grid.forEach((r, i) => r.forEach((x, j) => currentState[i][j] = x.alive()));
  }

  togglestate(r: number, c: number): void {
    const x = LifeBoard.grid[r][c];
    x.set(!x.alive());
  }
}
