import { Cell } from './Cell.ts';

export default class LifeBoard {
  #rows: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const pattern =
      typeof source === 'number' ? Array.from({ length: h }, () => new Array<boolean>(source).fill(false)) : source;
    this.#rows = pattern.map((row) => row.map((alive) => new Cell(alive)));

    for (const { cell, r, c } of this.#walk()) {
      for (const row of this.#rows.slice(Math.max(r - 1, 0), r + 2)) {
        for (const other of row.slice(Math.max(c - 1, 0), c + 2)) {
          if (other !== cell) cell.watch(other);
        }
      }
    }
  }

  *#walk() {
    for (let r = 0; r < this.#rows.length; r++) {
      for (let c = 0; c < this.#rows[r].length; c++) {
        yield { cell: this.#rows[r][c], r, c };
      }
    }
  }

  nextGeneration(): void {
    for (const { cell } of this.#walk()) cell.plan();
    for (const { cell } of this.#walk()) cell.act();
  }

  setState(newState: boolean[][]): void {
    for (const { cell, r, c } of this.#walk()) cell.force(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const { cell, r, c } of this.#walk()) currentState[r][c] = cell.alive;
  }

  toggleState(r: number, c: number): void {
    const cell = this.#rows[r][c];
    cell.force(!cell.alive);
  }

  toString() {
    return this.#rows.map((row) => row.join(' ')).join('\n');
  }
}
