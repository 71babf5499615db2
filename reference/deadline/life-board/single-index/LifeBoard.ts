// When you are ready to build the board out of cells, add: import { Cell } from './Cell';

export class LifeBoard {
  private M: Cell[][] = [];
  private m: number; // rows
  private n: number; // columns

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.m = h;
      this.n = widthOrState;
    } else {
      this.m = widthOrState.length;
      this.n = widthOrState.length;
    }

    for (let k = 0; k < this.m * this.n; k++) {
      const [i, j] = this.split(k);
      if (j === 0) this.M.push([]);
      this.M[i].push(new Cell());
    }

    for (let k = 0; k < this.m * this.n; k++) {
      const [i, j] = this.split(k);
      for (const p of [i - 1, i, i + 1]) {
        for (const q of [j - 1, j, j + 1]) {
          const inside = p >= 0 && p < this.m && q >= 0 && q < this.n;
          const distance = Math.abs(p - i) + Math.abs(q - j);
          if (inside && distance > 0) this.M[i][j].addPeer(this.M[p][q]);
        }
      }
    }

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  // k = i*n + j
  private split(k: number): [number, number] {
    return [Math.floor(k / this.n), k % this.n];
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const x of this.M.flat()) x.precompute();
    for (const x of this.M.flat()) x.iterate();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let k = 0; k < this.m * this.n; k++) {
      const [i, j] = this.split(k);
      this.M[i][j].setValue(newState[i][j]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let k = 0; k < this.m * this.n; k++) {
      const [i, j] = this.split(k);
      currentState[i][j] = this.M[i][j].getValue();
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.M[r - 1][c - 1].invert();
  }
}
