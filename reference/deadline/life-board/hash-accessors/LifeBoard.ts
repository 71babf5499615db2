import { Cell } from "./Cell.ts";

export class LifeBoard {
  #cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], second = 0) {
    if (Array.isArray(first)) {
      this.#build(first.length, first[0].length);
      this.setState(first);
      return;
    }
    this.#build(first, second);
  }

  #build(rows: number, cols: number): void {
    this.#cells = [...Array(rows)].map(() => [...Array(cols)].map(() => new Cell()));
    this.#visit((cell, r, c) => {
      const block = this.#cells
        .slice(Math.max(0, r - 1), r + 2)
        .flatMap((row) => row.slice(Math.max(0, c - 1), c + 2));
      cell.link(...block.filter((other) => other !== cell));
    });
  }

  #visit(action: (cell: Cell, r: number, c: number) => void): void {
    this.#cells.forEach((row, r) => row.forEach((cell, c) => action(cell, r, c)));
  }

  nextGeneration(): void {
    this.#visit((cell) => cell.evaluate());
    this.#visit((cell) => cell.advance());
  }

  setState(newState: boolean[][]): void {
    this.#visit((cell, r, c) => {
      cell.alive = newState[r][c];
    });
  }

  getState(currentState: boolean[][]): void {
    this.#visit((cell, r, c) => {
      currentState[r][c] = cell.alive;
    });
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].alive = !this.#cells[r][c].alive;
  }
}
