import { Cell } from './Cell.js';

export class LifeBoard {
  private b: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(wOrState: number | boolean[][], h: number = 0) {
    this.w = typeof wOrState == 'number' ? wOrState : wOrState[0].length;
    this.h = typeof wOrState == 'number' ? h : wOrState.length;

    for (let i = 0; i < this.h; i++) {
      this.b.push([]);
      for (let j = 0; j < this.w; j++) {
        this.b[i].push(new Cell());
      }
    }

    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        const me = this.b[i][j];
        const up = i > 0;
        const down = i < this.h - 1;
        const left = j > 0;
        const right = j < this.w - 1;
        if (up) me.link(this.b[i - 1][j]); // N
        if (up && right) me.link(this.b[i - 1][j + 1]); // NE
        if (right) me.link(this.b[i][j + 1]); // E
        if (down && right) me.link(this.b[i + 1][j + 1]); // SE
        if (down) me.link(this.b[i + 1][j]); // S
        if (down && left) me.link(this.b[i + 1][j]); // SW
        if (left) me.link(this.b[i][j - 1]); // W
        if (up && left) me.link(this.b[i - 1][j - 1]); // NW
      }
    }

    if (typeof wOrState != 'number') this.setState(wOrState);
  }

  nextGeneration(): void {
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++)
        this.b[i][j].think();

    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++)
        this.b[i][j].change();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++)
        this.b[i][j].set(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++)
      for (let j = 0; j < this.w; j++)
        currentState[i][j] = this.b[i][j].living();
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].flip();
  }
}
