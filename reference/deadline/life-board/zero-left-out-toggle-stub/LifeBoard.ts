import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'object') {
      this.setup(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
      return;
    }
    this.setup(widthOrState, h);
  }

  private setup(w: number, h: number) {
    while (this.squares.length < h) {
      const row: Cell[] = [];
      while (row.length < w) row.push(new Cell());
      this.squares.push(row);
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let i = -1; i < 2; i++) {
          for (let j = -1; j < 2; j++) {
            const inside = r + i > 0 && r + i < h && c + j > 0 && c + j < w;
            if (inside && (i !== 0 || j !== 0)) {
              this.squares[r][c].link(this.squares[r + i][c + j]);
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const all = this.squares.flat();
    for (const s of all) s.decide();
    for (const s of all) s.commit();
  }

  /** Makes each cell alive or dead as `newState` says. */
  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => {
      row.forEach((v, c) => this.squares[r][c].write(v));
    });
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.squares.forEach((row, r) => {
      row.forEach((s, c) => (currentState[r][c] = s.read()));
    });
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
