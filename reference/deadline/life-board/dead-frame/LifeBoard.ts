import { Cell } from './Cell.js';

/*
 * I put a ring of dead cells round the outside so that every
 * real cell has 8 neighbours and I don't need lots of ifs.
 */
export class LifeBoard {
  private b: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.h = typeof widthOrState === 'number' ? h : widthOrState.length;

    const b = this.b;
    for (let i = 0; i < this.h + 2; i++) {
      b[i] = [];
      for (let j = 0; j < this.w + 2; j++) {
        b[i][j] = new Cell();
      }
    }
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) {
        b[i][j].setAdj([
          b[i-1][j-1], b[i-1][j], b[i-1][j+1],
          b[i][j-1],              b[i][j+1],
          b[i+1][j-1], b[i+1][j], b[i+1][j+1],
        ]);
      }
    }

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) this.b[i][j].prepare();
    }
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) this.b[i][j].commit();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) this.b[i+1][j+1].set(newState[i][j]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) currentState[i][j] = this.b[i+1][j+1].get();
    }
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].flip();
  }
}
