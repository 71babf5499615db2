import { Cell } from './Cell.js';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [-1, 1], [1, 0], [1, 1],
];

export class LifeBoard {
  private cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], h = 0) {
    const cols = typeof a === 'number' ? a : a[0].length;
    const rows = typeof a === 'number' ? h : a.length;
    this.cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const [dr, dc] of OFFSETS) {
          const other = this.cells[r + dr]?.[c + dc];
          if (other) this.cells[r][c].connect(other);
        }
      }
    }
    if (typeof a !== 'number') this.setState(a);
  }

  nextGeneration(): void {
    const all = this.cells.flat();
    all.forEach((c) => c.think());
    all.forEach((c) => c.commit());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) this.cells[r][c].revive();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    if (cell.isAlive()) cell.kill();
    else cell.revive();
  }
}
