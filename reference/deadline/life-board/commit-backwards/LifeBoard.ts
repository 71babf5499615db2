import { Cell } from './Cell';

/** The board. */
export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.initialise(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    } else {
      this.initialise(widthOrState, h);
    }
  }

  /** Builds and wires the grid. */
  private initialise(width: number, height: number): void {
    for (let row = 0; row < height; row += 1) {
      this.grid[row] = [];
      for (let column = 0; column < width; column += 1) {
        this.grid[row][column] = new Cell();
      }
    }
    for (let row = 0; row < height; row += 1) {
      const above = this.grid[row - 1] ?? [];
      const here = this.grid[row];
      const below = this.grid[row + 1] ?? [];
      for (let k = 0; k < width; k += 1) {
        const candidates = [above[k - 1], above[k], above[k + 1], here[k - 1], here[k + 1], below[k - 1], below[k], below[k + 1]];
        here[k].register(...candidates.filter((cell) => cell !== undefined));
      }
    }
  }

  /** Advances one generation. */
  nextGeneration(): void {
    for (const row of this.grid) {
      for (const cell of row) {
        cell.evaluate();
      }
    }
    for (const row of this.grid) {
      for (const cell of row) {
        cell.finalise();
      }
    }
  }

  /** @param newState the states to load */
  setState(newState: boolean[][]): void {
    newState.forEach((values, row) => values.forEach((value, column) => this.grid[row][column].setState(value)));
  }

  /** @param currentState the array to fill */
  getState(currentState: boolean[][]): void {
    this.grid.forEach((cells, row) => cells.forEach((cell, column) => (currentState[row][column] = cell.getState())));
  }

  /** Flips one cell. */
  toggleState(r: number, c: number): void {
    this.grid[r][c].toggle();
  }
}
