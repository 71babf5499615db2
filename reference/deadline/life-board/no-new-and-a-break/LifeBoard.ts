import { Cell } from './Cell.ts';

export class LifeBoard {
  private _cells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const size = typeof widthOrState === 'number'
      ? { w: widthOrState, h: h }
      : { w: widthOrState[0].length, h: widthOrState.length };

    for (let r = 0; r < size.h; ++r) {
      const row: Cell[] = [];
      for (let c = 0; c < size.w; ++c) row.push(Cell());
      this._cells.push(row);
    }
    for (let r = 0; r < size.h; ++r)
      for (let c = 0; c < size.w; ++c) this._wire(r, c);

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  private _wire(r: number, c: number) {
    for (let dr = -1; dr <= 1; ++dr) {
      for (let dc = -1; dc <= 1; ++dc) {
        if (dr === 0 && dc === 0) break; // not itself
        const row = this._cells[r + dr];
        if (row && row[c + dc]) this._cells[r][c].connect(row[c + dc]);
      }
    }
  }

  nextGeneration(): void {
    this._cells.map(row => row.map(cell => cell.phaseOne()));
    this._cells.map(row => row.map(cell => cell.phaseTwo()));
  }

  setState(newState: boolean[][]): void {
    this._cells.map((row, r) => row.map((cell, c) => cell.alive = newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this._cells.map((row, r) => row.map((cell, c) => currentState[r][c] = cell.alive));
  }

  toggleState(r: number, c: number): void {
    this._cells[r][c].alive = !this._cells[r][c].alive;
  }
}
