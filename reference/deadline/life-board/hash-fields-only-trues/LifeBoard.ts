import { Cell } from './Cell.ts';

export class LifeBoard {
  #world: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.#create(widthOrState, h);
      return;
    }
    this.#create(widthOrState.length, widthOrState[0].length);
    this.setState(widthOrState);
  }

  #create(rows: number, cols: number) {
    while (this.#world.length < rows) {
      const row: Cell[] = [];
      while (row.length < cols) row.push(new Cell());
      this.#world.push(row);
    }
    for (const [r, row] of this.#world.entries()) {
      for (const [c, cell] of row.entries()) {
        const block = this.#world.slice(Math.max(0, r - 1), r + 2).flatMap((x) => x.slice(Math.max(0, c - 1), c + 2));
        cell.setPeers(block.filter((x) => x !== cell));
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.#world.flat()) cell.evaluate();
    for (const cell of this.#world.flat()) cell.tick();
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.#world.entries()) {
      for (const [c, cell] of row.entries()) {
        if (newState[r][c]) cell.revive();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.#world.entries()) {
      for (const [c, cell] of row.entries()) {
        if (cell.isAlive()) currentState[r][c] = true;
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.#world[r][c];
    if (cell.isAlive()) cell.kill();
    else cell.revive();
  }
}
