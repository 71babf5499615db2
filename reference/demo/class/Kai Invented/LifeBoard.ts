import { Cell } from './Cell';
import { around } from './positions';

type Row = Cell[];

export class LifeBoard {
  private rows: Row[];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h?: number) {
    const state: boolean[][] = typeof source === 'number' ? Array(h).fill(Array(source).fill(false)) : source;
    const height = state.length;
    const width = state[0].length;
    this.rows = state.map((line) => line.map((value) => new Cell(value)));
    for (let r = 0; r < height; r++) {
      for (let c = 0; c < width; c++) {
        this.rows[r][c].attach(around(r, c, height, width).map((p) => this.rows[p.row][p.col]));
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.rows) row.forEach((cell) => cell.stage());
    for (const row of this.rows) row.forEach((cell) => cell.swap());
  }

  setState(newState: boolean[][]): void {
    this.rows.forEach((row, r) => row.forEach((cell, c) => cell.put(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.rows.forEach((row, r) => {
      currentState[r].splice(0, row.length, ...row.map((cell) => cell.get()));
    });
  }

  toggleState(r: number, c: number): void {
    this.rows[r][c].put(!this.rows[r][c].get());
  }
}
