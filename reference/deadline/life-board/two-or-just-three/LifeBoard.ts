import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private rows: number;
  private cols: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.rows = h;
      this.cols = widthOrState;
    } else {
      this.rows = widthOrState.length;
      this.cols = widthOrState[0].length;
    }
    for (let r = 0; r < this.rows; r++) {
      this.cells[r] = [];
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c] = new Cell();
      }
    }
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        for (let a = r - 1; a <= r + 1; a++) {
          for (let b = c - 1; b <= c + 1; b++) {
            if (a >= 0 && a < this.rows && b >= 0 && b < this.cols && !(a == r && b == c)) {
              this.cells[r][c].neighbours.push(this.cells[a][b]);
            }
          }
        }
      }
    }
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].calculate();
      }
    }
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].update();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        currentState[r][c] = this.cells[r][c].getAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].setAlive(!this.cells[r][c].getAlive());
  }
}
