import { Cell } from './Cell';

export class LifeBoard {
  private myCells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.createCells(widthOrState, h);
    } else {
      this.createCells(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  createCells(width: number, height: number) {
    for (let row = 0; row < height; row++) {
      this.myCells[row] = [];
      for (let col = 0; col < width; col++) {
        this.myCells[row][col] = new Cell();
      }
    }

    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const me = this.myCells[row][col];
        // above
        if (row > 0 && col > 0) me.giveNeighbour(this.myCells[row - 1][col - 1]);
        if (row > 0) me.giveNeighbour(this.myCells[row - 1][col]);
        if (row > 0 && col < width - 1) me.giveNeighbour(this.myCells[row - 1][col + 1]);
        // sides
        if (col > 1) me.giveNeighbour(this.myCells[row][col - 1]);
        if (col < width - 1) me.giveNeighbour(this.myCells[row][col + 1]);
        // below
        if (row < height - 1 && col > 0) me.giveNeighbour(this.myCells[row + 1][col - 1]);
        if (row < height - 1) me.giveNeighbour(this.myCells[row + 1][col]);
        if (row < height - 1 && col < width - 1) me.giveNeighbour(this.myCells[row + 1][col + 1]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const line of this.myCells) {
      for (const cell of line) {
        cell.workOutNext();
      }
    }
    for (const line of this.myCells) {
      for (const cell of line) {
        cell.moveOn();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let row = 0; row < newState.length; row++) {
      for (let col = 0; col < newState[0].length; col++) {
        this.myCells[row][col].setLiving(newState[row][col]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let row = 0; row < currentState.length; row++) {
      for (let col = 0; col < currentState[0].length; col++) {
        currentState[row][col] = this.myCells[row][col].getLiving();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const cell = this.myCells[r][c];
    cell.setLiving(!cell.getLiving());
  }
}
