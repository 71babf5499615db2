import { Cell } from './Cell';

export class LifeBoard {
  private data: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    let w: number;
    if (typeof ws === 'number') {
      w = ws;
    } else {
      h = ws.length;
      w = ws.length;
    }
    this.data = new Array(h);
    for (let i = 0; i < h; i++) {
      this.data[i] = new Array(w);
      for (let j = 0; j < w; j++) {
        const fresh = new Cell();
        this.data[i][j] = fresh;
        // join up with the ones that already exist, both ways
        for (const [a, b] of [[i, j - 1], [i - 1, j - 1], [i - 1, j], [i - 1, j + 1]]) {
          if (a < 0 || b < 0 || b >= w) continue;
          fresh.pushAdj(this.data[a][b]);
          this.data[a][b].pushAdj(fresh);
        }
      }
    }
    if (typeof ws !== 'number') this.setState(ws);
  }

  nextGeneration(): void {
    this.data.map(row => row.map(c => c.pre()));
    this.data.map(row => row.map(c => c.post()));
  }

  setState(newState: boolean[][]): void {
    this.data.map((row, i) => row.map((c, j) => c.setVal(newState[i][j])));
  }

  getState(currentState: boolean[][]): void {
    this.data.map((row, i) => row.map((c, j) => currentState[i][j] = c.val()));
  }

  toggleState(r: number, c: number): void {
    this.data[r][c].setVal(!this.data[r][c].val());
  }
}
