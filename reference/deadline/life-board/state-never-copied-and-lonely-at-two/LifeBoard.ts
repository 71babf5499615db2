import { Cell } from './Cell';

/**
 * The whole board.
 */
export class LifeBoard {
  private rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.init(widthOrState, h);
    } else {
      const state = widthOrState;
      this.init(state[0].length, state.length);
    }
  }

  /** Shared by both constructors. */
  private init(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      this.rows.push(this.makeRow(w));
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        // only look forwards, pair() does the way back
        this.pair(r, c, r, c + 1);
        this.pair(r, c, r + 1, c - 1);
        this.pair(r, c, r + 1, c);
        this.pair(r, c, r + 1, c + 1);
      }
    }
  }

  private makeRow(length: number): Cell[] {
    return Array.from({ length }, () => new Cell());
  }

  private pair(r1: number, c1: number, r2: number, c2: number): void {
    if (r2 >= this.rows.length || c2 < 0 || c2 >= this.rows[0].length) return;
    this.rows[r1][c1].introduce(this.rows[r2][c2]);
    this.rows[r2][c2].introduce(this.rows[r1][c1]);
  }

  /** One generation. */
  nextGeneration(): void {
    const all = this.rows.flat();
    all.forEach((cell) => cell.forecast());
    all.forEach((cell) => cell.age());
  }

  /** @param newState states to copy in */
  setState(newState: boolean[][]): void {
    this.rows.forEach((row, r) => {
      row.forEach((cell, c) => cell.overwrite(newState[r][c]));
    });
  }

  /** @param currentState array to copy out to */
  getState(currentState: boolean[][]): void {
    this.rows.forEach((row, r) => {
      row.forEach((cell, c) => {
        currentState[r][c] = cell.alive();
      });
    });
  }

  /** Flips one cell. */
  toggleState(r: number, c: number): void {
    const cell = this.rows[r][c];
    cell.overwrite(!cell.alive());
  }
}
