import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private height: number;
  private width: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.height = typeof widthOrState === 'object' ? widthOrState.length : h;
    this.width = typeof widthOrState === 'object' ? widthOrState[0].length : widthOrState;
    for (let r = 0; r < this.height; r++) {
      this.cells[r] = new Array(this.width);
      for (let c = 0; c < this.width; c++) this.cells[r][c] = new Cell();
    }
    // 0 1 2
    // 3 x 4
    // 5 6 7
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        let slot = 0;
        for (let i = r - 1; i <= r + 1; i++) {
          for (let j = c - 1; j <= c + 1; j++) {
            if (i === r && j === c) continue;
            if (i > -1 && j > -1 && i < this.height && j < this.width) {
              this.cells[r][c].slots[slot] = this.cells[i][j];
            }
            slot++;
          }
        }
      }
    }
    if (typeof widthOrState === 'object') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) this.cells[r][c].phaseOne();
    }
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) this.cells[r][c].phaseTwo();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        if (newState[r][c]) this.toggleState(r, c);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) currentState[r][c] = this.cells[r][c].isAlive();
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].toggle();
  }
}
