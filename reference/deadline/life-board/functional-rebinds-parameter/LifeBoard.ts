import { Cell } from './Cell.js';

const blank = (rows: number, cols: number): boolean[][] =>
  Array.from({ length: rows }, () => Array.from({ length: cols }, () => false));

export class LifeBoard {
  private readonly grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const start = Array.isArray(widthOrState) ? widthOrState : blank(widthOrState, h);
    this.grid = start.map((row) => row.map((v) => new Cell(v)));
    this.grid.forEach((row, r) =>
      row.forEach((cell, c) => {
        const block = this.grid
          .slice(Math.max(0, r - 1), r + 2)
          .flatMap((line) => line.slice(Math.max(0, c - 1), c + 2));
        cell.meet(block.filter((other) => other !== cell));
      }),
    );
  }

  nextGeneration(): void {
    const all = this.grid.flat();
    all.forEach((cell) => cell.decide());
    all.forEach((cell) => cell.commit());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => this.grid[r][c].set(v)));
  }

  getState(currentState: boolean[][]): void {
    currentState = this.grid.map((row) => row.map((cell) => cell.isAlive()));
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].set(!this.grid[r][c].isAlive());
  }
}
