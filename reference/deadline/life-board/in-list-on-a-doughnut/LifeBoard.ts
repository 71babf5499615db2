import { Cell } from './Cell';

export class LifeBoard {
  #cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], b = 0) {
    const [w, h] = typeof a === 'number' ? [a, b] : [a[0].length, a.length];
    this.#cells = Array.from({ length: h }, () => Array.from({ length: w }, () => new Cell()));
    this.#each((cell, r, c) => {
      for (let dr = -1; dr <= 1; dr++) {
        for (let dc = -1; dc <= 1; dc++) {
          if (dr === 0 && dc === 0) continue;
          // keep the index inside the array
          const nr = (r + dr + h) % h;
          const nc = (c + dc + w) % w;
          cell.link(this.#cells[nr][nc]);
        }
      }
    });
    if (typeof a !== 'number') this.setState(a);
  }

  #each(fn: (cell: Cell, r: number, c: number) => void): void {
    this.#cells.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  nextGeneration(): void {
    this.#each((cell) => cell.decide());
    this.#each((cell) => cell.apply());
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, r, c) => (cell.on = newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, r, c) => (currentState[r][c] = cell.on));
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].on = !this.#cells[r][c].on;
  }
}
