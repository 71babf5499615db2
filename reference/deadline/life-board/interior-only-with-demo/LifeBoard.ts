import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, h);
    } else {
      this.populate(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private populate(rows: number, cols: number) {
    const f = this.field;
    for (let r = 0; r < rows; r++) {
      f.push(Array.from({ length: cols }, () => new Cell()));
    }
    // start at 1 or it crashes
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) {
        f[r][c].know(f[r - 1][c - 1], f[r - 1][c], f[r - 1][c + 1]);
        f[r][c].know(f[r][c - 1], f[r][c + 1]);
        f[r][c].know(f[r + 1][c - 1], f[r + 1][c], f[r + 1][c + 1]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.field) row.forEach((c) => c.chooseFate());
    for (const row of this.field) row.forEach((c) => c.meetFate());
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++) {
      this.field[r].forEach((cell, c) => cell.setTo(newState[r][c]));
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++) {
      for (let c = 0; c < this.field[r].length; c++) {
        currentState[r][c] = this.field[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.field[r][c].setTo(!this.field[r][c].isAlive());
  }

  toString() {
    return this.field.map((row) => row.join('')).join('\n');
  }
}

// blinker test - works
const test = new LifeBoard(5, 5);
test.toggleState(2, 1);
test.toggleState(2, 2);
test.toggleState(2, 3);
test.nextGeneration();
console.log(test.toString());
