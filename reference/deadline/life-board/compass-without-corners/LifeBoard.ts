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
      this.createCells(widthOrState, h);
    } else {
      this.createCells(widthOrState.length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private createCells(width: number, height: number): void {
    for (let row = 0; row < height; row++) {
      this.cellGrid.push([]);
      for (let column = 0; column < width; column++) {
        this.cellGrid[row].push(new Cell());
      }
    }
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const cell = this.cellGrid[row][column];
        // north, south, west, east
        if (row > 0) cell.addNeighbourCell(this.cellGrid[row - 1][column]);
        if (row < height - 1) cell.addNeighbourCell(this.cellGrid[row + 1][column]);
        if (column > 0) cell.addNeighbourCell(this.cellGrid[row][column - 1]);
        if (column < width - 1) cell.addNeighbourCell(this.cellGrid[row][column + 1]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const cell of this.cellGrid.flat()) {
      cell.determineNextState();
    }
    for (const cell of this.cellGrid.flat()) {
      cell.enterNextState();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.cellGrid.length; row++) {
      for (let column = 0; column < this.cellGrid[row].length; column++) {
        if (newState[row][column]) {
          this.cellGrid[row][column].live();
        } else {
          this.cellGrid[row][column].die();
        }
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.cellGrid.length; row++) {
      for (let column = 0; column < this.cellGrid[row].length; column++) {
        currentState[row][column] = this.cellGrid[row][column].isLive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const cell = this.cellGrid[r][c];
    if (cell.isLive()) {
      cell.die();
    } else {
      cell.live();
    }
  }
}
