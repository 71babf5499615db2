import { Cell } from './Cell';

export class LifeBoard {
  private theCells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.makeCells(widthOrState, h);
    } else {
      this.makeCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
    this.theCells.forEach((row, rowNumber) => {
      row.forEach((cell, columnNumber) => {
        this.tryToAdd(cell, rowNumber - 1, columnNumber - 1);
        this.tryToAdd(cell, rowNumber - 1, columnNumber);
        this.tryToAdd(cell, rowNumber - 1, columnNumber + 1);
        this.tryToAdd(cell, rowNumber, columnNumber - 1);
        this.tryToAdd(cell, rowNumber, columnNumber + 1);
        this.tryToAdd(cell, rowNumber + 1, columnNumber - 1);
        this.tryToAdd(cell, rowNumber + 1, columnNumber);
        this.tryToAdd(cell, rowNumber + 1, columnNumber + 1);
      });
    });
  }

  private makeCells(width: number, height: number): void {
    while (this.theCells.length < height) {
      const row: Cell[] = [];
      while (row.length < width) {
        row.push(new Cell());
      }
      this.theCells.push(row);
    }
  }

  private tryToAdd(cell: Cell, r: number, c: number): void {
    if (this.theCells[r] !== undefined && this.theCells[r][c] !== undefined) {
      cell.addNeighbour(this.theCells[r][c]);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    throw new Error('Not implemented');
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.theCells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (const row of this.theCells) {
      const answers: boolean[] = [];
      for (const cell of row) {
        answers.push(cell.isAlive());
      }
      currentState.push(answers);
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const before = this.theCells[r][c].isAlive();
    this.theCells[r][c].setAlive(!before);
  }
}
