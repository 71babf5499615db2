// When you are ready to build the board out of cells, add: import { Cell } from './Cell';
import { Cell } from './Cell';

export class LifeBoard {
  protected world: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    const g = this.world;
    for (let i = 0; i < h; i++) {
      g.push([]);
      for (let j = 0; j < w; j++) {
        g[i].push(new Cell(typeof widthOrState === 'number' ? false : widthOrState[i][j]));
      }
    }
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        const up = g[(i - 1 + h) % h];
        const down = g[(i + 1) % h];
        const left = (j - 1 + w) % w;
        const right = (j + 1) % w;
        const eight = [up[left], up[j], up[right], g[i][left], g[i][right], down[left], down[j], down[right]];
        g[i][j].giveNeighbours(eight.filter((n) => n !== undefined));
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.world.forEach((row) => row.forEach((cell) => cell.workOutNext()));
    this.world.forEach((row) => row.forEach((cell) => cell.moveOn()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let i = 0; i < newState.length; i++) {
      for (let j = 0; j < newState[0].length; j++) {
        this.world[i][j].turn(newState[i][j]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let i = 0; i < currentState.length; i++) {
      for (let j = 0; j < currentState[0].length; j++) {
        currentState[i][j] = this.world[i][j].isOn();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    throw new Error('Not implemented');
  }
}
