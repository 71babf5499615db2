import { Cell } from "./Cell.ts";

export class LifeBoard {
  #matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(init: number | boolean[][], h = 0) {
    const size = typeof init === "number" ? { w: init, h } : { w: init[0].length, h: init.length };
    this.#matrix = [...Array(size.h)].map(() => [...Array(size.w)].map(() => new Cell()));
    this.#visit((cell, r, c) => {
      for (const dr of [-1, 0, 1]) {
        for (const dc of [-1, 0, 1]) {
          if (dr === 0 && dc === 0) continue;
          // at() is safe, gives undefined if out of range
          cell.meet(this.#matrix.at(r + dr)?.at(c + dc));
        }
      }
    });
  }

  #visit(fn: (cell: Cell, r: number, c: number) => void) {
    this.#matrix.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  nextGeneration(): void {
    this.#visit((cell) => cell.stage());
    this.#visit((cell) => cell.flush());
  }

  setState(newState: boolean[][]): void {
    this.#visit((cell, r, c) => cell.assign(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.#visit((cell, r, c) => (currentState[r][c] = cell.isAlive()));
  }

  toggleState(r: number, c: number): void {
    const target = this.#matrix[r][c];
    target.assign(!target.isAlive());
  }
}
