// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

function blankPattern(width: number, height: number): boolean[][] {
  const pattern: boolean[][] = [];
  for (let i = 0; i < height; i++) {
    pattern.push(new Array(width).fill(false));
  }
  return pattern;
}

export class LifeBoard {
  private squares: Cell[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const pattern = typeof widthOrState === 'number' ? blankPattern(widthOrState, h) : widthOrState;
    this.squares = pattern.map((line) => line.map((value) => new Cell(value)));

    for (let row = 0; row < pattern.length; row++) {
      for (let column = 0; column < pattern[0].length; column++) {
        for (let rowOffset = -1; rowOffset <= 1; rowOffset++) {
          for (let columnOffset = -1; columnOffset <= 1; columnOffset++) {
            if (rowOffset === 0 || columnOffset === 0) {
              continue;
            }
            const otherRow = this.squares[row + rowOffset];
            if (otherRow !== undefined && otherRow[column + columnOffset] !== undefined) {
              this.squares[row][column].registerNeighbour(otherRow[column + columnOffset]);
            }
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const square of this.squares.flat()) {
      square.computeNext();
    }
    for (const square of this.squares.flat()) {
      square.applyNext();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.squares.length; row++) {
      for (let column = 0; column < this.squares[row].length; column++) {
        currentState[row][column] = this.squares[row][column].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.squares[r][c].toggle();
  }
}
