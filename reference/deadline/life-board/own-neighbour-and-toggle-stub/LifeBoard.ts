// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];
  private w: number;
  private h: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.w = widthOrState;
      this.h = h;
    } else {
      this.w = widthOrState[0].length;
      this.h = widthOrState.length;
    }
    for (let i = 0; i < this.h; i++) {
      this.cells[i] = [];
      for (let j = 0; j < this.w; j++) {
        this.cells[i][j] = new Cell();
      }
    }
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        this.hookUp(i, j);
      }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState);
  }

  private hookUp(i: number, j: number) {
    for (let di = -1; di < 2; di++) {
      for (let dj = -1; dj < 2; dj++) {
        if (i + di < 0 || i + di >= this.h) continue;
        if (j + dj < 0 || j + dj >= this.w) continue;
        this.cells[i][j].addNbr(this.cells[i + di][j + dj]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.cells[i][j].step1();
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.cells[i][j].step2();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.cells[i][j].setState(newState[i][j]);
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) currentState[i][j] = this.cells[i][j].getState();
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
