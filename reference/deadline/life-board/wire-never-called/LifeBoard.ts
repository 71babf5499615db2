import { Cell } from './Cell';

export class LifeBoard {
  #world: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    const width = Array.isArray(arg) ? arg[0].length : arg;
    const height = Array.isArray(arg) ? arg.length : h;
    this.#world = Array.from({ length: height }, () => Array.from({ length: width }, () => new Cell()));
    if (Array.isArray(arg)) this.setState(arg);
  }

  private each(fn: (cell: Cell, r: number, c: number) => void) {
    this.#world.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  // two cells touch if they are at most 1 apart
  private connect() {
    this.each((cell, r, c) => {
      for (const line of this.#world.slice(Math.max(r - 1, 0), r + 2)) {
        for (const other of line.slice(Math.max(c - 1, 0), c + 2)) {
          if (other !== cell) cell.befriend(other);
        }
      }
    });
  }

  nextGeneration(): void {
    this.each(cell => cell.decide());
    this.each(cell => cell.apply());
  }

  setState(newState: boolean[][]): void {
    this.each((cell, r, c) => cell.put(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.each((cell, r, c) => (currentState[r][c] = cell.isOn()));
  }

  toggleState(r: number, c: number): void {
    this.#world[r][c].flip();
  }
}
