import { Cell } from "./Cell.ts";

export class LifeBoard {
  protected grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === "number") {
      this.#init(widthOrState, h);
    } else {
      this.#init(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  #init(rows: number, cols: number) {
    this.grid = Array.from(Array(rows), () => Array.from(Array(cols), () => new Cell()));
    this.#each((cell, r, c) => {
      for (let k = 0; k < 9; k++) {
        const nr = r + Math.floor(k / 3) - 1;
        const nc = c + (k % 3) - 1;
        if (k !== 4 && nr >= 0 && nr < rows && nc >= 0 && nc < cols) cell.connect(this.grid[nr][nc]);
      }
    });
  }

  #each(fn: (cell: Cell, r: number, c: number) => void) {
    this.grid.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  nextGeneration(): void {
    this.#each((cell) => {
      cell.computeNext();
      cell.commit();
    });
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, r, c) => cell.assign(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, r, c) => (currentState[r][c] = cell.alive()));
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].flip();
  }
}
