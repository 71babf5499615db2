import { Cell } from './Cell';
export class LifeBoard {
  private cs: Cell[][] = [];
  constructor(z: number | boolean[][], h = 0) {
    let w = typeof z == 'number' ? z : z[0].length;
    h = typeof z == 'number' ? h : z.length;
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        this.cs[i][j] = new Cell();
      }
    }
    for (let i = 0; i < h; i++) for (let j = 0; j < w; j++)
      for (let a = -1; a < 2; a++) for (let b = -1; b < 2; b++)
        if ((a != 0 || b != 0) && this.cs[i + a]?.[j + b]) this.cs[i][j].addN(this.cs[i + a][j + b]);
    if (typeof z != 'number') this.setState(z);
  }
  nextGeneration(): void {
    for (let c of this.cs.flat()) {
      let num = c.neighbours().filter(x => x.state()).length;
      c.rules(num);
    }
    for (let c of this.cs.flat()) c.upd();
  }
  setState(newState: boolean[][]): void {
    this.cs.forEach((r, i) => r.forEach((c, j) => c.put(newState[i][j])));
  }
  getState(currentState: boolean[][]): void {
    this.cs.forEach((r, i) => r.forEach((c, j) => currentState[i][j] = c.state()));
  }
  toggleState(r: number, c: number): void {
    this.cs[r][c].put(!this.cs[r][c].state());
  }
}
