import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const pattern: boolean[][] =
      typeof widthOrState === 'number'
        ? new Array(h).map(() => new Array(widthOrState).fill(false))
        : widthOrState;

    this.cells = pattern.map((line) => line.map((value) => new Cell(value)));

    this.cells.forEach((line, r) => {
      line.forEach((cell, c) => {
        this.cells.slice(Math.max(r - 1, 0), r + 2).forEach((near) => {
          near.slice(Math.max(c - 1, 0), c + 2).forEach((other) => {
            if (other !== cell) cell.connect(other);
          });
        });
      });
    });
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const all = this.cells.flat();
    all.forEach((cell) => cell.evaluate());
    all.forEach((cell) => cell.advance());
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    const copy = [...newState];
    this.cells.forEach((line, r) => {
      line.forEach((cell) => cell.write(copy[r].shift()!));
    });
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.cells.forEach((line, r) => {
      line.forEach((cell, c) => {
        currentState[r][c] = cell.read();
      });
    });
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
