import { Cell } from './Cell';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [1, -1], [1, 0], [1, 1],
];

export class LifeBoard {
  private cells: Cell[][] = [];
  private width: number;
  private height: number;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
    }
    this.build();
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private build(): void {
    for (let r = 0; r < this.height; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < this.width; c++) {
        row.push(new Cell());
      }
      this.cells.push(row);
    }
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        for (const [dr, dc] of OFFSETS) {
          // the % stops the index going out of bounds
          const nr = (r + dr + this.height) % this.height;
          const nc = (c + dc + this.width) % this.width;
          this.cells[r][c].addNeighbour(this.cells[nr][nc]);
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.cells) {
      for (const cell of row) {
        cell.prepare();
      }
    }
    for (const row of this.cells) {
      for (const cell of row) {
        cell.advance();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        this.cells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
