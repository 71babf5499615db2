import { Cell } from './Cell.js';

export class LifeBoard {
  private _grid: Cell[][];
  private _rows: number;
  private _cols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    this._rows = typeof arg === 'number' ? h : arg.length;
    this._cols = typeof arg === 'number' ? arg : arg[0].length;
    this._grid = [...Array(this._rows)].map(() => [...Array(this._cols)].map(() => new Cell()));

    this._grid.forEach((row, r) => {
      row.forEach((cell, c) => {
        const found = [
          this.lookup(r - 1, c - 1), this.lookup(r - 1, c), this.lookup(r - 1, c + 1),
          this.lookup(r, c - 1), this.lookup(r, c + 1),
          this.lookup(r + 1, c - 1), this.lookup(r + 1, c), this.lookup(r + 1, c + 1),
        ];
        cell.setNeighbors(found);
      });
    });

    if (typeof arg !== 'number') {
      this.setState(arg);
    }
  }

  // the % stops the "undefined" error at the sides
  private lookup(r: number, c: number): Cell {
    return this._grid[(r + this._rows) % this._rows][(c + this._cols) % this._cols];
  }

  public nextGeneration(): void {
    const everyone = this._grid.flat();
    for (const cell of everyone) cell.plan();
    for (const cell of everyone) cell.step();
  }

  public setState(newState: boolean[][]): void {
    for (let r = 0; r < this._rows; r++) {
      for (let c = 0; c < this._cols; c++) {
        if (newState[r][c]) this._grid[r][c].alive = true;
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let r = 0; r < this._rows; r++) {
      for (let c = 0; c < this._cols; c++) {
        currentState[r][c] = this._grid[r][c].alive;
      }
    }
  }

  public toggleState(r: number, c: number): void {
    this._grid[r][c].alive = !this._grid[r][c].alive;
  }
}
