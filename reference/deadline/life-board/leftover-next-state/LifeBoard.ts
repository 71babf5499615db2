import { Cell } from './Cell';

export class LifeBoard {
  // columns[x][y] like in maths
  private columns: Cell[][] = [];
  width: number;
  height: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.width = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.height = typeof widthOrState === 'number' ? h : widthOrState.length;

    for (let x = 0; x < this.width; x++) {
      this.columns.push([]);
      for (let y = 0; y < this.height; y++) this.columns[x].push(new Cell());
    }

    for (let x = 0; x < this.width; x++) {
      for (let y = 0; y < this.height; y++) {
        for (const dx of [-1, 0, 1]) {
          for (const dy of [-1, 0, 1]) {
            if (!dx && !dy) continue;
            if (x + dx < 0 || x + dx >= this.width) continue;
            if (y + dy < 0 || y + dy >= this.height) continue;
            this.columns[x][y].register(this.columns[x + dx][y + dy]);
          }
        }
      }
    }

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const col of this.columns) for (const cell of col) cell.evaluate();
    for (const col of this.columns) for (const cell of col) cell.tick();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.columns.forEach((col, x) => col.forEach((cell, y) => cell.reset(newState[y][x])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.columns.forEach((col, x) => col.forEach((cell, y) => { currentState[y][x] = cell.isAlive(); }));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.columns[c][r].toggle();
  }
}
