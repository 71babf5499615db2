import { Cell } from './Cell.js';

export class LifeBoard {
  #grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(sizeOrState: number | boolean[][], h = 0) {
    if (typeof sizeOrState === 'number') {
      this.#setUp(sizeOrState, h);
      return;
    }
    this.#setUp(sizeOrState[0].length, sizeOrState.length);
    this.setState(sizeOrState);
  }

  get width(): number {
    return this.#grid[0].length;
  }

  get height(): number {
    return this.#grid.length;
  }

  #setUp(w: number, h: number): void {
    this.#grid = [...Array(h)].map(() => [...Array(w)].map(() => new Cell()));
    this.#each((cell, r, c) => {
      for (const i of [r - 1, r, r + 1]) {
        for (const j of [c - 1, c, c + 1]) {
          const other = this.#grid[i]?.[j];
          if (other && other !== cell) cell.meet(other);
        }
      }
    });
  }

  #each(action: (cell: Cell, r: number, c: number) => void): void {
    for (let r = 0; r < this.height; r++) {
      for (let c = 0; c < this.width; c++) action(this.#grid[r][c], r, c);
    }
  }

  nextGeneration(): void {
    this.#each((cell) => cell.plan());
    this.#each((cell) => cell.step());
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, r, c) => (cell.alive = newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, r, c) => (currentState[r][c] = cell.alive));
  }

  toggleState(r: number, c: number): void {
    this.#grid[r][c].alive = !this.#grid[r][c].alive;
  }
}
