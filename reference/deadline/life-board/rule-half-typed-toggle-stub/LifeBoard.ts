import { Cell } from './Cell';

export class LifeBoard {
  private cellGrid: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.buildGrid(h, widthOrState);
    } else {
      this.buildGrid(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private buildGrid(rowCount: number, columnCount: number): void {
    for (let row = 0; row < rowCount; row++) {
      this.cellGrid[row] = [];
      for (let column = 0; column < columnCount; column++) {
        const fresh = new Cell();
        this.cellGrid[row][column] = fresh;
        // join it up with the ones that already exist
        if (column > 0) this.join(fresh, this.cellGrid[row][column - 1]);
        if (row > 0) this.join(fresh, this.cellGrid[row - 1][column]);
        if (row > 0 && column > 0) this.join(fresh, this.cellGrid[row - 1][column - 1]);
        if (row > 0 && column < columnCount - 1) this.join(fresh, this.cellGrid[row - 1][column + 1]);
      }
    }
  }

  private join(first: Cell, second: Cell): void {
    first.addNeighbour(second);
    second.addNeighbour(first);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const everyCell = this.cellGrid.flat();
    for (const cell of everyCell) {
      cell.chooseNext();
    }
    for (const cell of everyCell) {
      cell.becomeNext();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.cellGrid.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        cell.setAlive(newState[row][column]);
      });
    });
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.cellGrid.forEach((cells, row) => {
      cells.forEach((cell, column) => {
        currentState[row][column] = cell.isAlive();
      });
    });
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
