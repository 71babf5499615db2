import { Cell } from './Cell.js';

export class LifeBoard {
  #cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.#build(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    } else {
      this.#build(widthOrState, h);
    }
  }

  #build(rows: number, cols: number): void {
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));
    this.#each((cell, r, c) => {
      for (let k = 0; k < 9; k++) {
        const other = this.#cells[r + Math.floor(k / 3) - 1]?.[c + (k % 3) - 1];
        if (other && other !== cell) cell.befriend(other);
      }
    });
  }

  #each(fn: (cell: Cell, r: number, c: number) => void): void {
    for (const [r, row] of this.#cells.entries()) {
      for (const [c, cell] of row.entries()) fn(cell, r, c);
    }
  }

  nextGeneration(): void {
    this.#each((cell) => cell.stage());
    this.#each((cell) => cell.flush());
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, r, c) => {
      cell.alive = newState[r][c];
    });
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, r, c) => {
      currentState[r][c] = cell.alive;
    });
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].alive = !this.#cells[r][c].alive;
  }
}
