import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private rows: number = 0;
  private cols: number = 0;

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

  private setup(w: number, h: number): void {
    this.cols = w;
    this.rows = h;
    for (let r = 0; r < h; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < w; c++) {
        row.push(new Cell());
      }
      this.cells.push(row);
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 && dc === 0) {
              continue;
            }
            if (r + dr >= 0 && r + dr < h && c + dc >= 0 && c + dc < w) {
              this.cells[r][c].addNeighbour(this.cells[r + dr][c + dc]);
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].findNextState();
      }
    }
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].updateState();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        this.cells[r][c].setCurrentState(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rows; r++) {
      for (let c = 0; c < this.cols; c++) {
        currentState[r][c] = this.cells[r][c].getCurrentState();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const cell = this.cells[c][r];
    cell.setCurrentState(!cell.getCurrentState());
  }
}
