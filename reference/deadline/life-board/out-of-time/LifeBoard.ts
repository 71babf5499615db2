// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    this.board = [];
    for (let i = 0; i < h; i++) {
      this.board[i] = [];
      for (let j = 0; j < w; j++) {
        this.board[i][j] = new Cell();
      }
    }
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        for (let a = -1; a <= 1; a++) {
          for (let b = -1; b <= 1; b++) {
            if (a !== 0 || b !== 0) {
              if (this.board[i + a] && this.board[i + a][j + b]) {
                this.board[i][j].addNeighbour(this.board[i + a][j + b]);
              }
            }
          }
        }
      }
    }
    if (typeof widthOrState === 'object') {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[0].length; j++) {
        this.board[i][j].setAlive(newState[i][j]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let i = 0; i < currentState.length; i++) {
      for (let j = 0; j < currentState[0].length; j++) {
        currentState[i][j] = this.board[i][j].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.board[r][c].toggle();
  }
}
