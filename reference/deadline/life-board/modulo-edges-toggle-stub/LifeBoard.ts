import { Cell } from './Cell';

export class LifeBoard {
  private world: Cell[][] = [];
  numRows: number;
  numCols: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.numRows = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.numCols = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;

    // first make all the cells
    for (let y = 0; y < this.numRows; y++) {
      let line: Cell[] = [];
      for (let x = 0; x < this.numCols; x++) line.push(new Cell());
      this.world.push(line);
    }

    // then introduce them (the % keeps the index in range)
    for (let y = 0; y < this.numRows; y++) {
      for (let x = 0; x < this.numCols; x++) {
        for (let a = -1; a <= 1; a++) {
          for (let b = -1; b <= 1; b++) {
            if (a == 0 && b == 0) continue;
            let yy = (y + a + this.numRows) % this.numRows;
            let xx = (x + b + this.numCols) % this.numCols;
            this.world[y][x].addFriend(this.world[yy][xx]);
          }
        }
      }
    }

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    // everybody thinks and then everybody goes
    this.world.forEach((line) => line.forEach((cell) => cell.think()));
    this.world.forEach((line) => line.forEach((cell) => cell.go()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.numRows; y++) {
      for (let x = 0; x < this.numCols; x++) this.world[y][x].change(newState[y][x]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.numRows; y++) {
      for (let x = 0; x < this.numCols; x++) currentState[y][x] = this.world[y][x].check();
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
