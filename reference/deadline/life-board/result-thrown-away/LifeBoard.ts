import { Cell } from './Cell';

export class LifeBoard {
  private area: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.fill(widthOrState, h);
    } else {
      this.fill(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
    this.group();
  }

  private fill(w: number, h: number): void {
    for (let y = 0; y < h; y++) {
      const line: Cell[] = [];
      for (let x = 0; x < w; x++) line.push(new Cell());
      this.area.push(line);
    }
  }

  private group(): void {
    this.area.forEach((line, y) => line.forEach((cell, x) => {
      for (let dy = -1; dy < 2; dy++) {
        for (let dx = -1; dx < 2; dx++) {
          if (Math.abs(dx) + Math.abs(dy) === 0) continue;
          if (y + dy in this.area && x + dx in line) cell.include(this.area[y + dy][x + dx]);
        }
      }
    }));
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const line of this.area) {
      for (const cell of line) cell.willLive();
    }
    for (const line of this.area) {
      for (const cell of line) cell.transition();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.area.forEach((line, y) => line.forEach((cell, x) => cell.define(newState[y][x])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.area.forEach((line, y) => line.forEach((cell, x) => { currentState[y][x] = cell.alive(); }));
  }

  toggleCell(r: number, c: number): void {
    this.area[r][c].define(!this.area[r][c].alive());
  }
}
