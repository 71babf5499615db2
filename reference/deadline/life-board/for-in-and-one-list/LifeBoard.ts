import { Cell } from './Cell';

export class LifeBoard {
  private map: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    // 1. size
    let w: number;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }

    // 2. cells
    for (let r = 0; r < h; r++) {
      this.map.push([]);
      for (let c = 0; c < w; c++) this.map[r].push(new Cell());
    }

    // 3. neighbours
    const found: Cell[] = [];
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let i = -1; i <= 1; i++) {
          for (let j = -1; j <= 1; j++) {
            const off = r + i < 0 || c + j < 0 || r + i === h || c + j === w;
            if (!off && Math.abs(i) + Math.abs(j) > 0) found.push(this.map[r + i][c + j]);
          }
        }
        this.map[r][c].giveNeighs(found);
      }
    }

    // 4. starting pattern
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let r = 0; r < this.map.length; r++) for (const cell of this.map[r]) cell.part1();
    for (let r = 0; r < this.map.length; r++) for (const cell of this.map[r]) cell.part2();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.map.length; r++) {
      for (let c = 0; c < this.map[r].length; c++) this.map[r][c].setAlive(newState[r][c]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const target = this.map[r][c];
    target.setAlive(!target.isAlive());
  }
}
