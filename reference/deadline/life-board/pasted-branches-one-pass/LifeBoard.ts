import { Cell } from './Cell';

export class LifeBoard {
  private b: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      // empty board
      for (let i = 0; i < h; i++) {
        this.b[i] = [];
        for (let j = 0; j < widthOrState; j++) {
          this.b[i][j] = new Cell(false);
        }
      }
      for (let i = 0; i < this.b.length; i++) {
        for (let j = 0; j < this.b[0].length; j++) {
          for (let p = -1; p < 2; p++) {
            for (let q = -1; q < 2; q++) {
              if ((p != 0 || q != 0) && this.b[i + p] && this.b[i + p][j + q]) {
                this.b[i][j].addFriend(this.b[i + p][j + q]);
              }
            }
          }
        }
      }
    } else {
      // board from the array
      for (let i = 0; i < widthOrState.length; i++) {
        this.b[i] = [];
        for (let j = 0; j < widthOrState[0].length; j++) {
          this.b[i][j] = new Cell(widthOrState[i][j]);
        }
      }
      for (let i = 0; i < this.b.length; i++) {
        for (let j = 0; j < this.b[0].length; j++) {
          for (let p = -1; p < 2; p++) {
            for (let q = -1; q < 2; q++) {
              if ((p != 0 || q != 0) && this.b[i + p] && this.b[i + p][j + q]) {
                this.b[i][j].addFriend(this.b[i + p][j + q]);
              }
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // go through all of them
    for (let i = 0; i < this.b.length; i++) {
      for (let j = 0; j < this.b[0].length; j++) {
        this.b[i][j].check();
        this.b[i][j].update();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    // copy it over
    for (let i = 0; i < this.b.length; i++) {
      for (let j = 0; j < this.b[0].length; j++) {
        currentState[i][j] = this.b[i][j].status();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.b[r][c].flip();
  }
}
