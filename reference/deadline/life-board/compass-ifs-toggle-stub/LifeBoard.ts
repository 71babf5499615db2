// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const height = typeof widthOrState === 'number' ? h : widthOrState.length;
    const width = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    const g = this.grid;
    for (let r = 0; r < height; r++) {
      g[r] = [];
      for (let c = 0; c < width; c++) g[r][c] = new Cell();
    }
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        const north = r > 0;
        const south = r < height - 1;
        const west = c > 0;
        const east = c < width - 1;
        if (north) g[r][c].addNeighbour(g[r - 1][c]);
        if (south) g[r][c].addNeighbour(g[r + 1][c]);
        if (west) g[r][c].addNeighbour(g[r][c - 1]);
        if (east) g[r][c].addNeighbour(g[r][c + 1]);
        if (north && west) g[r][c].addNeighbour(g[r - 1][c - 1]);
        if (north && east) g[r][c].addNeighbour(g[r - 1][c + 1]);
        if (north && west) g[r][c].addNeighbour(g[r - 1][c - 1]);
        if (south && east) g[r][c].addNeighbour(g[r + 1][c + 1]);
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.grid.forEach((row) => row.forEach((cell) => cell.workOutNext()));
    this.grid.forEach((row) => row.forEach((cell) => cell.moveOn()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.grid.forEach((row, r) => row.forEach((cell, c) => cell.write(newState[r][c])));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.grid.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.read())));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
