import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const empty = typeof widthOrState === 'number';
    for (let y = 0; y < (empty ? h : widthOrState.length); y++) {
      this.cells[y] = [];
      for (let x = 0; x < (empty ? widthOrState : widthOrState[y].length); x++) {
        this.cells[y][x] = new Cell(empty ? false : widthOrState[y][x]);
      }
    }
  }

  private countAround(y: number, x: number): number {
    let sum = 0;
    for (let i = y - 1; i <= y + 1; i++) {
      for (let j = x - 1; j <= x + 1; j++) {
        if ((i != y || j != x) && this.cells[i]?.[j]?.getAlive()) sum++;
      }
    }
    return sum;
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const copy: boolean[][] = [];
    for (let y = 0; y < this.cells.length; y++) {
      copy.push([]);
      for (let x = 0; x < this.cells[y].length; x++) {
        const sum = this.countAround(y, x);
        copy[y].push(sum == 3 || (sum == 2 && this.cells[y][x].getAlive()));
      }
    }
    this.setState(copy);
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.cells.length; y++) {
      for (let x = 0; x < this.cells[y].length; x++) {
        this.cells[y][x].setAlive(newState[y][x]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.cells.length; y++) {
      for (let x = 0; x < this.cells[y].length; x++) {
        currentState[y][x] = this.cells[y][x].getAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.cells[r][c].setAlive(!this.cells[r][c].getAlive());
  }
}
