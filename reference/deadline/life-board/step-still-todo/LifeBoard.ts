import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    for (let r = 0; r < h; r++) this.board.push([...Array(w)].map(() => new Cell()));
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        this.tryAdd(r, c, r - 1, c - 1);
        this.tryAdd(r, c, r - 1, c);
        this.tryAdd(r, c, r - 1, c + 1);
        this.tryAdd(r, c, r, c - 1);
        this.tryAdd(r, c, r, c + 1);
        this.tryAdd(r, c, r + 1, c - 1);
        this.tryAdd(r, c, r + 1, c);
        this.tryAdd(r, c, r + 1, c + 1);
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  private tryAdd(r: number, c: number, r2: number, c2: number): void {
    if (r2 < 0 || r2 >= this.board.length) return;
    if (c2 < 0 || c2 >= this.board[0].length) return;
    this.board[r][c].addNeighbour(this.board[r2][c2]);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // TODO ask in lab how to do them all at once
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++)
      for (let c = 0; c < newState[0].length; c++)
        this.board[r][c].setAlive(newState[r][c]);
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++)
      for (let c = 0; c < currentState[0].length; c++)
        currentState[r][c] = this.board[r][c].isAlive();
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.board[r][c].toggle();
  }
}
