import { Cell } from './Cell';

// The array is 2 bigger each way. The outside ring stays dead so
// I don't need special cases for corners.
export class LifeBoard {
  private p: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    if (typeof ws === 'number') {
      this.w = ws;
      this.h = h;
    } else {
      this.w = ws[0].length;
      this.h = ws.length;
    }
    const p = this.p;
    for (let i = 0; i < this.h + 2; i++) {
      p.push([]);
      for (let j = 0; j < this.w + 2; j++) p[i].push(new Cell());
    }
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) {
        p[i][j].giveNeighbours([
          p[i - 1][j - 1], p[i - 1][j], p[i - 1][j + 1],
          p[i][j - 1],                  p[i][j + 1],
          p[i + 1][j - 1], p[i + 1][j], p[i + 1][j + 1],
        ]);
      }
    }
    if (typeof ws !== 'number') this.setState(ws);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.h; i++) for (let j = 1; j <= this.w; j++) this.p[i][j].decide();
    for (let i = 1; i <= this.h; i++) for (let j = 1; j <= this.w; j++) this.p[i][j].tick();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.p[i + 1][j + 1].make(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) currentState[i][j] = this.p[i + 1][j + 1].isAlive();
  }

  toggleState(r: number, c: number): void {
    this.p[r][c].invert();
  }
}
