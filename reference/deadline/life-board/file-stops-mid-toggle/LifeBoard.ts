// ======================
// BOARD
// ======================
import { Cell } from './Cell';

export class LifeBoard {
  private layout: Cell[][] = [];

  // ---- constructors ----
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.common(widthOrState, h);
    } else {
      this.common(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private common(w: number, h: number): void {
    for (let i = 0; i < h; ++i) {
      this.layout.push([]);
      for (let j = 0; j < w; ++j) this.layout[i].push(new Cell());
    }
    for (let i = 0; i < h; ++i)
      for (let j = 0; j < w; ++j)
        for (let di = -1; di <= 1; ++di)
          for (let dj = -1; dj <= 1; ++dj) {
            if (di == 0 && dj == 0) continue;
            if (i + di < 0 || i + di > h - 1 || j + dj < 0 || j + dj > w - 1) continue;
            this.layout[i][j].giveNeighbour(this.layout[i + di][j + dj]);
          }
  }

  // ---- game ----
  nextGeneration(): void {
    for (const line of this.layout) for (const item of line) item.runRules();
    for (const line of this.layout) for (const item of line) item.finish();
  }

  // ---- state ----
  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.layout.length; ++i)
      for (let j = 0; j < this.layout[i].length; ++j) this.layout[i][j].setPresent(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.layout.length; ++i)
      for (let j = 0; j < this.layout[i].length; ++j) currentState[i][j] = this.layout[i][j].getPresent();
  }

  toggleState(r: number, c: number): void {
    this.layout[r][c].setPresent(!this.layout[r][
