import { Cell } from './Cell.js';

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], y?: number) {
    if (typeof x === 'number') {
      this.cells = LifeBoard.makeCells(x, y ?? 1);
    } else {
      this.cells = LifeBoard.makeCells(x[0].length, x.length);
      this.setState(x);
    }
  }

  private static makeCells(w: number, h: number): Cell[][] {
    const cells = Array.from({ length: h }, () => Array.from({ length: w }, () => new Cell()));
    const get = (r: number, c: number): Cell => cells[r]?.[c] ?? Cell.OUTSIDE;
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        cells[r][c].connect([
          get(r - 1, c),
          get(r + 1, c),
          get(r, c - 1),
          get(r, c + 1),
          get(r - 1, c - 1),
          get(r - 1, c + 1),
          get(r + 1, c - 1),
          get(r + 1, c + 1),
        ]);
      }
    }
    return cells;
  }

  nextGeneration(): void {
    const all = this.cells.flat();
    for (const cell of all) cell.decide();
    for (const cell of all) cell.commit();
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.cells.entries()) {
      for (const [c, cell] of row.entries()) {
        if (newState[r][c]) cell.revive();
        else cell.kill();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.cells.entries()) {
      for (const [c, cell] of row.entries()) {
        currentState[r][c] = cell.isLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    if (cell.isLiving()) cell.kill();
    else cell.revive();
  }
}
