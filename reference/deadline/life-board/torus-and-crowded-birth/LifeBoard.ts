import { Cell } from './Cell.js';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [ 0, -1],          [ 0, 1],
  [ 1, -1], [ 1, 0], [ 1, 1],
];

export class LifeBoard {
  rows: number;
  cols: number;
  private cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.rows = widthOrState.length;
      this.cols = widthOrState[0].length;
    } else {
      this.rows = h;
      this.cols = widthOrState;
    }
    this.cells = Array.from({ length: this.rows }, () => Array.from({ length: this.cols }, () => new Cell()));
    this.each((cell, r, c) => {
      for (const [dr, dc] of OFFSETS) {
        // keep the index on the board
        const nr = (r + dr + this.rows) % this.rows;
        const nc = (c + dc + this.cols) % this.cols;
        cell.link(this.cells[nr][nc]);
      }
    });
    if (Array.isArray(widthOrState)) this.setState(widthOrState);
  }

  private each(fn: (cell: Cell, r: number, c: number) => void) {
    this.cells.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  nextGeneration(): void {
    this.each(cell => cell.prepare());
    this.each(cell => cell.commit());
  }

  setState(newState: boolean[][]): void {
    this.each((cell, r, c) => { cell.alive = newState[r][c]; });
  }

  getState(currentState: boolean[][]): void {
    this.each((cell, r, c) => { currentState[r][c] = cell.alive; });
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].alive = !this.cells[r][c].alive;
  }
}
