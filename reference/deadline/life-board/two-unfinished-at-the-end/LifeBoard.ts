import { Cell } from './Cell';

export class LifeBoard {
  private rows: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const height = typeof widthOrState === 'number' ? h : widthOrState.length;
    const width = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    for (let i = 0; i < height; i++) {
      this.rows.push(Array.from({ length: width }, () => new Cell()));
    }
    for (let i = 0; i < height; i++) {
      const above = this.rows[i - 1] ?? [];
      const same = this.rows[i];
      const below = this.rows[i + 1] ?? [];
      for (let j = 0; j < width; j++) {
        const maybe = [above[j - 1], above[j], above[j + 1], same[j - 1], same[j + 1], below[j - 1], below[j], below[j + 1]];
        same[j].addNeighbours(...maybe.filter((m) => m !== undefined));
      }
    }
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.rows) {
      row.forEach((cell) => cell.plan());
    }
    for (const row of this.rows) {
      row.forEach((cell) => cell.act());
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.rows.length; i++) {
      this.rows[i].forEach((cell, j) => cell.set(newState[i][j]));
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.rows[r][c].set(!this.rows[
  }
}
