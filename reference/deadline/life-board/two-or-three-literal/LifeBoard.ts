import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private width: number;
  private height: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
    }
    for (let r = 0; r < this.height; r++) {
      this.cells.push([]);
      for (let c = 0; c < this.width; c++) {
        this.cells[r].push(new Cell(typeof widthOrState !== 'number' && widthOrState[r][c]));
      }
    }
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.connect(r, c);
      }
    }
  }

  /** Tells one cell about the cells around it. */
  private connect(r: number, c: number): void {
    for (let i = r - 1; i <= r + 1; i++) {
      for (let j = c - 1; j <= c + 1; j++) {
        if (i >= 0 && j >= 0 && i < this.height && j < this.width && !(i === r && j === c)) {
          this.cells[r][c].addNeighbour(this.cells[i][j]);
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.cells[r][c].computeNext();
      }
    }
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.cells[r][c].update();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        if (newState[r][c]) {
          this.cells[r][c].setAlive(true);
        }
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].setAlive(!this.cells[r][c].isAlive());
  }
}
