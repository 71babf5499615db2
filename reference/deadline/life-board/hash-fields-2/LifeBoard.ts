import { Cell } from './Cell.ts';

export default class LifeBoard {
  #rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    if (typeof source === 'number') {
      this.#grow(source, h);
      return;
    }
    this.#grow(source[0].length, source.length);
    this.setState(source);
  }

  /** Each new cell is joined to the ones that were made before it. */
  #grow(width: number, height: number): void {
    let above: Cell[] = [];
    for (let r = 0; r < height; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < width; c++) {
        const cell = new Cell();
        for (const earlier of [row[c - 1], above[c - 1], above[c], above[c + 1]]) {
          if (earlier !== undefined) Cell.join(cell, earlier);
        }
        row.push(cell);
      }
      this.#rows.push(row);
      above = row;
    }
  }

  *#everyCell(): Generator<[Cell, number, number]> {
    for (const [r, row] of this.#rows.entries()) {
      for (const [c, cell] of row.entries()) yield [cell, r, c];
    }
  }

  nextGeneration(): void {
    for (const [cell] of this.#everyCell()) cell.plan();
    for (const [cell] of this.#everyCell()) cell.act();
  }

  setState(newState: boolean[][]): void {
    for (const [cell, r, c] of this.#everyCell()) cell.reset(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const [cell, r, c] of this.#everyCell()) currentState[r][c] = cell.isAlive();
  }

  toggleState(r: number, c: number): void {
    this.#rows[r][c].toggle();
  }
}
