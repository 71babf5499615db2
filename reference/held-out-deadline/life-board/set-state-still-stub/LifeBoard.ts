// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const height = typeof widthOrState === 'number' ? h : widthOrState.length;
    const width = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    for (let i = 0; i < height; i++) {
      this.cells[i] = [];
      for (let j = 0; j < width; j++) {
        this.cells[i][j] = new Cell(typeof widthOrState === 'number' ? false : widthOrState[i][j]);
      }
    }
    for (let i = 0; i < height; i++) {
      for (let j = 0; j < width; j++) {
        const me = this.cells[i][j];
        if (i > 0) me.newNeighbour(this.cells[i - 1][j]);
        if (j > 0) me.newNeighbour(this.cells[i][j - 1]);
        if (i < height - 1) me.newNeighbour(this.cells[i + 1][j]);
        if (j < width - 1) me.newNeighbour(this.cells[i][j + 1]);
        if (i > 0 && j > 0) me.newNeighbour(this.cells[i - 1][j - 1]);
        if (i > 0 && j < width - 1) me.newNeighbour(this.cells[i - 1][j + 1]);
        if (i < height - 1 && j > 0) me.newNeighbour(this.cells[i + 1][j - 1]);
        if (i < height - 1 && j < width - 1) me.newNeighbour(this.cells[i + 1][j + 1]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.cells) {
      for (const cell of row) cell.workOutNext();
    }
    for (const row of this.cells) {
      for (const cell of row) cell.useNext();
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.cells.length; i++) {
      for (let j = 0; j < this.cells[i].length; j++) {
        currentState[i][j] = this.cells[i][j].alive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].flip();
  }
}
