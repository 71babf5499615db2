import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.createGrid(widthOrState, h);
    } else {
      this.createGrid(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private createGrid(width: number, height: number): void {
    for (let row = 0; row < height; row++) {
      this.grid.push(Array.from({ length: width }, () => new Cell()));
    }
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const me = this.grid[row][col];
        if (row > 0) me.attach(this.grid[row - 1][col]);
        if (row < height - 1) me.attach(this.grid[row + 1][col]);
        if (col > 0) me.attach(this.grid[row][col - 1]);
        if (col < width - 1) me.attach(this.grid[row][col + 1]);
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const all = this.grid.flat();
    for (const cell of all) cell.computeNext();
    for (const cell of all) cell.advance();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.grid.length; row++) {
      for (let col = 0; col < this.grid[row].length; col++) {
        this.grid[row][col].setAlive(newState[row][col]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.grid.length; row++) {
      for (let col = 0; col < this.grid[row].length; col++) {
        if (this.grid[row][col].getAlive()) {
          currentState[row][col] = true;
        }
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.grid[r][c].setAlive(!this.grid[r][c].getAlive());
  }
}
