import { Cell } from './Cell.js';

// The array has an extra ring of dead cells round the outside (idea from lab)
// so that every real cell gets 8 neighbours.
export class LifeBoard {
  private g: Cell[][] = [];
  private rows: number;
  private cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const gotSize = typeof widthOrState === 'number';
    this.rows = gotSize ? h : widthOrState.length;
    this.cols = gotSize ? widthOrState : widthOrState[0].length;

    const g = this.g;
    for (let r = 0; r < this.rows + 2; r++) {
      g[r] = [];
      for (let c = 0; c < this.cols + 2; c++) {
        g[r][c] = new Cell();
      }
    }
    for (let r = 1; r <= this.rows; r++) {
      for (let c = 1; c <= this.cols; c++) {
        g[r][c].connect([
          g[r - 1][c - 1], g[r - 1][c], g[r - 1][c + 1],
          g[r][c - 1],                  g[r][c + 1],
          g[r + 1][c - 1], g[r + 1][c], g[r + 1][c + 1],
        ]);
      }
    }
    if (!gotSize) {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let r = 1; r < this.rows; r++) {
      for (let c = 1; c <= this.cols; c++) {
        this.g[r][c].decide();
      }
    }
    for (let r = 1; r <= this.rows; r++) {
      for (let c = 1; c <= this.cols; c++) {
        this.g[r][c].commit();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.g[r + 1][c + 1].put(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.g[r][c].flip();
  }
}
