import { Cell } from './Cell.ts';

export class LifeBoard {
  private _rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (widthOrState instanceof Array) {
      this._create(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    } else {
      this._create(h, widthOrState);
    }
  }

  private _create(down: number, across: number) {
    for (let d = 0; d < down; d++) {
      this._rows[d] = Array.from({ length: across }, () => new Cell());
    }
    for (let d = 0; d < down; d++) {
      for (let a = 0; a < across; a++) {
        for (const row of [this._rows[d - 1], this._rows[d], this._rows[d + 1]]) {
          if (!row) continue;
          this._rows[d][a].register(row[a - 1]);
          this._rows[d][a].register(row[a]);
          this._rows[d][a].register(row[a + 1]);
        }
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this._rows.flat()) {
      cell.evaluate();
    }
    for (const cell of this._rows.flat()) {
      cell.tick();
    }
  }

  setState(newState: boolean[][]): void {
    for (const [d, row] of this._rows.entries()) {
      for (const [a, cell] of row.entries()) cell.now = newState[d][a];
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [d, row] of this._rows.entries()) {
      for (const [a, cell] of row.entries()) currentState[d][a] = cell.now;
    }
  }

  toggleState(r: number, c: number): void {
    // arrays start at 0 so take one off
    const cell = this._rows[r - 1][c - 1];
    cell.now = !cell.now;
  }
}
