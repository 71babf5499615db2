import { Cell } from './Cell';

// The grid has one extra dead cell on every side, so all the real ones have 8 neighbours.
export class LifeBoard {
  private padded: Cell[][] = [];
  private w: number;
  private h: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.w = typeof widthOrState == 'number' ? widthOrState : widthOrState[0].length;
    this.h = typeof widthOrState == 'number' ? h : widthOrState.length;
    const p = this.padded;
    for (let i = 0; i < this.h + 2; i++) {
      p.push([]);
      for (let j = 0; j < this.w + 2; j++) p[i].push(new Cell());
    }
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) {
        p[i][j].setRing([
          p[i - 1][j - 1], p[i - 1][j], p[i - 1][j + 1],
          p[i][j - 1],                  p[i][j + 1],
          p[i + 1][j - 1], p[i + 1][j], p[i + 1][j + 1],
        ]);
      }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.h; i++)
      for (let j = 1; j <= this.w; j++) this.padded[i][j].survey();
    for (let i = 1; i <= this.h; i++)
      for (let j = 1; j <= this.w; j++) this.padded[i][j].step();
  }

  setState(newState: boolean[][]): void {
    for (let i = 1; i <= this.h; i++)
      for (let j = 1; j <= this.w; j++) this.padded[i][j].setLit(newState[i - 1][j - 1]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 1; i <= this.h; i++)
      for (let j = 1; j <= this.w; j++) currentState[i - 1][j - 1] = this.padded[i][j].isLit();
  }

  toggleState(r: number, c: number): void {
    this.padded[r + 1, c + 1].toggle();
  }
}
