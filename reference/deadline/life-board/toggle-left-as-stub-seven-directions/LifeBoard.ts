import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const W = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    const H = typeof widthOrState === 'number' ? h : widthOrState.length;
    const t = this.table;
    for (let r = 0; r < H; r++) {
      t[r] = [];
      for (let c = 0; c < W; c++) {
        t[r][c] = new Cell(r * W + c);
      }
    }
    for (let r = 0; r < H; r++) {
      for (let c = 0; c < W; c++) {
        // above
        if (r - 1 >= 0) {
          if (c - 1 >= 0) t[r][c].touch(t[r - 1][c - 1]);
          t[r][c].touch(t[r - 1][c]);
          if (c + 1 < W) t[r][c].touch(t[r - 1][c + 1]);
        }
        // sides
        if (c - 1 >= 0) t[r][c].touch(t[r][c - 1]);
        if (c + 1 < W) t[r][c].touch(t[r][c + 1]);
        // below
        if (r + 1 < H) {
          t[r][c].touch(t[r + 1][c]);
          if (c + 1 < W) t[r][c].touch(t[r + 1][c + 1]);
        }
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.table.forEach((row) => row.forEach((x) => x.before()));
    this.table.forEach((row) => row.forEach((x) => x.after()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.table.forEach((row, r) => row.forEach((x, c) => x.set(newState[r][c])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.table.forEach((row, r) => row.forEach((x, c) => (currentState[r][c] = x.look())));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
