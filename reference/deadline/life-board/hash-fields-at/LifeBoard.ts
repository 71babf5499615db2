import { Cell } from './Cell.js';

const DELTAS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [y, x])).filter(([y, x]) => y || x);

export class LifeBoard {
  #cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], h = 0) {
    const [rows, cols] = Array.isArray(a) ? [a.length, a[0].length] : [h, a];
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));
    this.#each((cell, y, x) =>
      cell.meet(
        DELTAS
          .map(([dy, dx]) => this.#cells.at(y + dy)?.at(x + dx))
          .filter((n): n is Cell => n !== undefined),
      ),
    );
    if (Array.isArray(a)) this.setState(a);
  }

  #each(fn: (cell: Cell, y: number, x: number) => void) {
    this.#cells.forEach((row, y) => row.forEach((cell, x) => fn(cell, y, x)));
  }

  nextGeneration(): void {
    this.#each((c) => c.think());
    this.#each((c) => c.tick());
  }

  setState(newState: boolean[][]): void {
    this.#each((c, y, x) => (c.alive = newState[y][x]));
  }

  getState(currentState: boolean[][]): void {
    this.#each((c, y, x) => (currentState[y][x] = c.alive));
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].alive = !this.#cells[r][c].alive;
  }
}
