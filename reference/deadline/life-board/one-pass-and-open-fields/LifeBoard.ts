import { Cell } from './Cell';

const DX = [-1, 0, 1, -1, 1, -1, 0, 1];
const DY = [-1, -1, -1, 0, 0, 1, 1, 1];

export class LifeBoard {
  private b: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    let w: number;
    if (typeof ws == 'number') w = ws;
    else { w = ws[0].length; h = ws.length; }
    for (let y = 0; y < h; y++) {
      this.b.push([]);
      for (let x = 0; x < w; x++) this.b[y].push(new Cell());
    }
    for (let y = 0; y < h; y++)
      for (let x = 0; x < w; x++)
        for (let k = 0; k < 8; k++) {
          let X = x + DX[k], Y = y + DY[k];
          if (X < 0 || Y < 0 || X >= w || Y >= h) continue;
          this.b[y][x].add(this.b[Y][X]);
        }
    if (typeof ws != 'number') this.setState(ws);
  }

  nextGeneration(): void {
    for (let row of this.b) {
      for (let cell of row) {
        cell.check();
        cell.change();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.b.length; y++)
      for (let x = 0; x < this.b[0].length; x++) this.b[y][x].set(newState[y][x]);
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.b.length; y++)
      for (let x = 0; x < this.b[0].length; x++) currentState[y][x] = this.b[y][x].get();
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].set(!this.b[r][c].get());
  }
}
