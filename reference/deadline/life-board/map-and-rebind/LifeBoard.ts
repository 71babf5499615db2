import { Cell } from './Cell.js';

export class LifeBoard {
  #cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const start: boolean[][] =
      typeof widthOrState === 'number'
        ? Array.from({ length: widthOrState }, () => Array(h).fill(false))
        : widthOrState;

    this.#cells = start.map((row) => row.map((v) => new Cell(v)));
    this.#cells.forEach((row, r) =>
      row.forEach((cell, c) => {
        // cut out the 3x3 block, then drop the middle
        const block = this.#cells
          .slice(Math.max(r - 1, 0), r + 2)
          .flatMap((line) => line.slice(Math.max(c - 1, 0), c + 2));
        cell.connect(block.filter((other) => other !== cell));
      }),
    );
  }

  nextGeneration(): void {
    const all = this.#cells.flat();
    all.forEach((cell) => cell.prepare());
    all.forEach((cell) => cell.commit());
  }

  setState(newState: boolean[][]): void {
    this.#cells.forEach((row, r) => row.forEach((cell, c) => (cell.alive = newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    currentState = this.#cells.map((row) => row.map((cell) => cell.alive));
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].alive = !this.#cells[r][c].alive;
  }
}
