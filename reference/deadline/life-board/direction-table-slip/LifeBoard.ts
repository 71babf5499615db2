import { Cell } from './Cell';

const DIRS = [
  { dr: -1, dc: -1 }, // NW
  { dr: -1, dc: 0 }, // N
  { dr: -1, dc: 1 }, // NE
  { dr: 0, dc: 1 }, // E
  { dr: 1, dc: 1 }, // SE
  { dr: 1, dc: 0 }, // S
  { dr: 1, dc: 1 }, // SW
  { dr: 0, dc: -1 }, // W
];

export default class LifeBoard {
  private _grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    if (typeof arg === 'number') this._build(h, arg, () => false);
    else this._build(arg.length, arg[0].length, (r, c) => arg[r][c]);
  }

  private _build(rows: number, cols: number, start: (r: number, c: number) => boolean): void {
    for (let r = 0; r < rows; r++) {
      this._grid.push([]);
      for (let c = 0; c < cols; c++) this._grid[r].push(new Cell(start(r, c)));
    }
    this._each((cell, r, c) => {
      DIRS.forEach((d, slot) => {
        const nr = r + d.dr;
        const nc = c + d.dc;
        if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) return;
        cell.setNeighbor(slot, this._grid[nr][nc]);
      });
    });
  }

  private _each(fn: (cell: Cell, r: number, c: number) => void): void {
    this._grid.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  nextGeneration(): void {
    this._each((cell) => cell.planNext());
    this._each((cell) => cell.becomeNext());
  }

  setState(newState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  getState(currentState: boolean[][]): void {
    this._each((cell, r, c) => {
      currentState[r][c] = cell.alive();
    });
  }

  toggleState(r: number, c: number): void {
    this._grid[r][c].flip();
  }
}
