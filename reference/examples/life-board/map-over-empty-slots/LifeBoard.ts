import { Cell } from './Cell.js';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [1, -1], [1, 0], [1, 1],
];

export class LifeBoard {
  #grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], h = 0) {
    const rows = typeof first === 'number' ? h : first.length;
    const cols = typeof first === 'number' ? first : first[0].length;
    this.#grid = Array.from({ length: rows }, () => this.#makeRow(cols));
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < cols; x++) {
        this.#grid[y][x].meet(this.#cellsAround(y, x));
      }
    }
    if (Array.isArray(first)) {
      this.setState(first);
    }
  }

  #makeRow(cols: number): Cell[] {
    return new Array<Cell>(cols).map(() => new Cell());
  }

  #cellsAround(y: number, x: number): Cell[] {
    const found: Cell[] = [];
    for (const [dy, dx] of OFFSETS) {
      const other = this.#grid[y + dy]?.[x + dx];
      if (other) {
        found.push(other);
      }
    }
    return found;
  }

  nextGeneration(): void {
    const all = this.#grid.flat();
    all.forEach((cell) => cell.prepare());
    all.forEach((cell) => cell.commit());
  }

  setState(newState: boolean[][]): void {
    this.#grid.forEach((row, y) => {
      row.forEach((cell, x) => {
        cell.alive = newState[y][x];
      });
    });
  }

  getState(currentState: boolean[][]): void {
    this.#grid.forEach((row, y) => {
      row.forEach((cell, x) => {
        currentState[y][x] = cell.alive;
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.#grid[r][c].alive = !this.#grid[r][c].alive;
  }
}
