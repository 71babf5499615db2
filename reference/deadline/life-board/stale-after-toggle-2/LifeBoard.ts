import { Cell } from './Cell';

export default class LifeBoard {
  private colony: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(sizeOrState: number | boolean[][], h = 0) {
    if (Array.isArray(sizeOrState)) {
      this.populate(sizeOrState[0].length, sizeOrState.length);
      this.setState(sizeOrState);
    } else {
      this.populate(sizeOrState, h);
    }
  }

  private populate(w: number, h: number) {
    this.colony = Array(h).fill(null).map(() => Array(w).fill(null).map(() => new Cell()));
    const moves = [[0, 1], [1, 1], [1, 0], [1, -1]];
    for (let i = 0; i < w * h; i++) {
      const r = Math.floor(i / w);
      const c = i % w;
      for (const m of moves) {
        if (r + m[0] >= h || c + m[1] >= w || c + m[1] < 0) continue;
        const other = this.colony[r + m[0]][c + m[1]];
        this.colony[r][c].introduce(other);
        other.introduce(this.colony[r][c]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const everyone = this.colony.flat();
    everyone.forEach(cell => cell.judge());
    everyone.forEach(cell => cell.settle());
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.colony.forEach((row, r) => row.forEach((cell, c) => cell.reset(newState[r][c])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.colony.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.isAlive())));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.colony[r][c].invert();
  }
}
