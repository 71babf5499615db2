import { Cell } from './Cell.js';

const OFFSETS = [
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 0],
  [1, 1],
];

export class LifeBoard {
  #grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], b = 0) {
    const [width, height] = Array.isArray(a) ? [a[0].length, a.length] : [a, b];
    this.#grid = Array.from({ length: height }, () => Array.from({ length: width }, () => new Cell()));
    this.#visit((cell, y, x) => {
      for (const [dy, dx] of OFFSETS) {
        const other = this.#grid[y + dy]?.[x + dx];
        if (other) {
          cell.meet(other);
        }
      }
    });
    if (Array.isArray(a)) {
      this.setState(a);
    }
  }

  #visit(action: (cell: Cell, y: number, x: number) => void): void {
    for (const [y, row] of this.#grid.entries()) {
      for (const [x, cell] of row.entries()) {
        action(cell, y, x);
      }
    }
  }

  nextGeneration(): void {
    this.#visit((cell) => {
      cell.prepare();
      cell.commit();
    });
  }

  setState(newState: boolean[][]): void {
    this.#visit((cell, y, x) => {
      cell.alive = newState[y][x];
    });
  }

  getState(currentState: boolean[][]): void {
    this.#visit((cell, y, x) => {
      currentState[y][x] = cell.alive;
    });
  }

  toggleState(r: number, c: number): void {
    this.#grid[r][c].alive = !this.#grid[r][c].alive;
  }
}
