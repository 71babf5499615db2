import { Cell } from './Cell';

export class LifeBoard {
  readonly #grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    const [width, height] = typeof arg === 'number' ? [arg, h] : [arg[0].length, arg.length];
    const makeRow = () => new Array(width).map(() => new Cell());
    this.#grid = Array.from({ length: height }, makeRow);
    this.#each((cell, r, c) => {
      const block = [-1, 0, 1].flatMap((i) => [-1, 0, 1].map((j) => this.#grid[r + i]?.[c + j]));
      const others = block.filter((other) => other !== undefined && other !== cell);
      cell.link(...others);
    });
    if (typeof arg !== 'number') {
      this.setState(arg);
    }
  }

  #each(action: (cell: Cell, r: number, c: number) => void): void {
    for (const [r, row] of this.#grid.entries()) {
      for (const [c, cell] of row.entries()) {
        action(cell, r, c);
      }
    }
  }

  nextGeneration(): void {
    this.#each((cell) => cell.evaluate());
    this.#each((cell) => cell.apply());
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, r, c) => cell.assign(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, r, c) => {
      currentState[r][c] = cell.alive;
    });
  }

  toggleState(r: number, c: number): void {
    this.#grid[r][c].assign(!this.#grid[r][c].alive);
  }
}
