import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.setup(widthOrState, h);
    } else {
      this.setup(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private setup(w: number, h: number) {
    for (let i = 0; i < h; i++) {
      this.board.push([]);
      for (let j = 0; j < w; j++) {
        this.board[i].push(new Cell());
      }
    }
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        for (let k = Math.max(0, i - 1); k <= Math.min(h - 1, i + 1); k++) {
          for (let l = Math.max(0, j - 1); l <= Math.min(w - 1, j + 1); l++) {
            if (k !== i || l !== j) this.board[i][j].addNeighbor(this.board[k][l]);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // TODO ask in office hours
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.board.length; i++) {
      for (let j = 0; j < this.board[0].length; j++) {
        this.board[i][j].setAlive(newState[i][j]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.board.length; i++) {
      for (let j = 0; j < this.board[0].length; j++) {
        currentState[i][j] = this.board[i][j].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.board[r][c].setAlive(!this.board[r][c].isAlive());
  }
}
