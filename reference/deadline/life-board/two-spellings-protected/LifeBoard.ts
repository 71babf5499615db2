import { Cell } from './Cell.ts';

export class LifeBoard {
  private _cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const pattern: boolean[][] =
      typeof widthOrState === 'number' ? new Array(h).fill(new Array(widthOrState).fill(false)) : widthOrState;
    this._cells = pattern.map((row) => row.map(() => new Cell()));
    for (const [r, row] of this._cells.entries()) {
      for (const [c, cell] of row.entries()) {
        cell.setNeighbours(this.surrounding(r, c));
      }
    }
    this.setState(pattern);
  }

  /** @returns the cells around (r, c) */
  private surrounding(r: number, c: number): Cell[] {
    const up = this._cells[r - 1] ?? [];
    const same = this._cells[r];
    const down = this._cells[r + 1] ?? [];
    return [up[c - 1], up[c], up[c + 1], same[c - 1], same[c + 1], down[c - 1], down[c], down[c + 1]].filter(Boolean);
  }

  nextGeneration(): void {
    for (const cell of this._cells.flat()) cell.plan();
    for (const cell of this._cells.flat()) cell.advance();
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this._cells.entries()) {
      for (const [c, cell] of row.entries()) cell.alive = newState[r][c];
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this._cells.entries()) {
      for (const [c, cell] of row.entries()) currentState[r][c] = cell.alive;
    }
  }

  toggleState(r: number, c: number): void {
    const target = this._cells[r][c];
    target.alive = !target.alive;
  }
}
