// When you are ready to build the board out of cells, add: import { Cell } from './Cell';

export class LifeBoard {
  private cellGrid: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    switch (typeof widthOrState) {
      case 'number':
        this.initialise(widthOrState, h);
        break;
      default:
        this.initialise(widthOrState[0].length, widthOrState.length);
        this.setState(widthOrState);
    }
  }

  private initialise(width: number, height: number): void {
    for (let row = 0; row < height; row++) {
      this.cellGrid[row] = [];
      for (let column = 0; column < width; column++) {
        this.cellGrid[row][column] = new Cell();
        // join it to the ones that were made before it
        this.join(row, column, row, column - 1);
        this.join(row, column, row - 1, column - 1);
        this.join(row, column, row - 1, column);
        this.join(row, column, row - 1, column + 1);
      }
    }
  }

  private join(rowA: number, columnA: number, rowB: number, columnB: number): void {
    if (rowB < 0 || columnB < 0 || columnB >= this.cellGrid[rowB].length) {
      return;
    }
    this.cellGrid[rowA][columnA].registerNeighbour(this.cellGrid[rowB][columnB]);
    this.cellGrid[rowB][columnB].registerNeighbour(this.cellGrid[rowA][columnA]);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const cells of this.cellGrid) {
      for (const cell of cells) {
        cell.workOutFuture();
      }
    }
    for (const cells of this.cellGrid) {
      for (const cell of cells) {
        cell.enterFuture();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (const row in newState) {
      for (const column in newState[row]) {
        this.cellGrid[row][column].writeState(newState[row][column]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (const row in this.cellGrid) {
      for (const column in this.cellGrid[row]) {
        currentState[row][column] = this.cellGrid[row][column].readState();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const target = this.cellGrid[r][c];
    target.writeState(!target.readState());
  }
}
