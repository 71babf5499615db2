import { Cell } from './Cell.js';

export class LifeBoard {
  #cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(sizeOrState: number | boolean[][], h = 0) {
    if (typeof sizeOrState === 'number') {
      this.#make(sizeOrState, sizeOrState);
    } else {
      this.#make(sizeOrState.length, sizeOrState[0].length);
      this.setState(sizeOrState);
    }
  }

  #make(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      this.#cells[r] = Array.from(Array(cols), () => new Cell());
    }
    this.#cells.forEach((row, r) => {
      row.forEach((cell, c) => {
        const from = c === 0 ? 0 : c - 1;
        if (r > 0) cell.addNeighbours(...this.#cells[r - 1].slice(from, c + 2));
        if (r < rows - 1) cell.addNeighbours(...this.#cells[r + 1].slice(from, c + 2));
        if (c > 0) cell.addNeighbours(row[c - 1]);
        if (c < cols - 1) cell.addNeighbours(row[c + 1]);
      });
    });
  }

  nextGeneration(): void {
    for (const row of this.#cells) {
      // plan first, then act
      row.forEach((cell) => cell.plan());
      row.forEach((cell) => cell.act());
    }
  }

  setState(newState: boolean[][]): void {
    this.#cells.forEach((row, r) => {
      row.forEach((cell, c) => cell.setAlive(newState[r][c]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.#cells.forEach((row, r) => {
      row.forEach((cell, c) => (currentState[r][c] = cell.isAlive()));
    });
  }

  toggleState(r: number, c: number): void {
    const cell = this.#cells[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
