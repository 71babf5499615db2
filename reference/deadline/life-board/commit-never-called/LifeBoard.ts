import { Cell } from './Cell.js';

export class LifeBoard {
  #cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const rows = typeof source === 'number' ? h : source.length;
    const cols = typeof source === 'number' ? source : source[0].length;
    this.#cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));

    for (const { cell, r, c } of this.#each()) {
      for (let n = 0; n < 9; n++) {
        cell.attach(this.#cells[r - 1 + Math.floor(n / 3)]?.[c - 1 + (n % 3)]);
      }
    }
    if (typeof source !== 'number') this.setState(source);
  }

  *#each() {
    for (const [r, row] of this.#cells.entries()) {
      for (const [c, cell] of row.entries()) yield { cell, r, c };
    }
  }

  nextGeneration(): void {
    for (const { cell } of this.#each()) cell.stage();
    for (const { cell } of this.#each()) cell.commit;
  }

  setState(newState: boolean[][]): void {
    for (const { cell, r, c } of this.#each()) cell.assign(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const { cell, r, c } of this.#each()) currentState[r][c] = cell.alive;
  }

  toggleState(r: number, c: number): void {
    const cell = this.#cells[r][c];
    cell.assign(!cell.alive);
  }
}
