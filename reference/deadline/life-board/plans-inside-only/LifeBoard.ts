import { Cell } from './Cell';

interface Size {
  rows: number;
  cols: number;
}

export class LifeBoard {
  #size: Size;
  #cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(seed: number | boolean[][], h = 0) {
    this.#size = typeof seed === 'number' ? { rows: h, cols: seed } : { rows: seed.length, cols: seed[0].length };
    const { rows, cols } = this.#size;

    this.#cells = Array.from({ length: rows }, (_, r) =>
      Array.from({ length: cols }, (_, c) => new Cell({ alive: typeof seed !== 'number' && seed[r][c] })),
    );

    const pair = (one: Cell, two?: Cell) => {
      if (!two) return;
      one.addPeer(two);
      two.addPeer(one);
    };
    this.#cells.forEach((row, r) => {
      const below = this.#cells[r + 1] || [];
      row.forEach((cell, c) => {
        pair(cell, row[c + 1]);
        pair(cell, below[c - 1]);
        pair(cell, below[c]);
        pair(cell, below[c + 1]);
      });
    });
  }

  nextGeneration(): void {
    const { rows, cols } = this.#size;
    // the board is bounded so stay away from the edge
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) this.#cells[r][c].stage();
    }
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) this.#cells[r][c].publish();
    }
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) =>
      row.forEach((wanted, c) => {
        if (wanted) this.toggleState(r, c);
      }),
    );
  }

  getState(currentState: boolean[][]): void {
    currentState.forEach((row, r) => row.forEach((_, c) => (row[c] = this.#cells[r][c].alive)));
  }

  toggleState(r: number, c: number): void {
    this.#cells[r][c].toggle();
  }
}
