import { Cell } from './Cell';

type Visitor = (cell: Cell, r: number, c: number) => void;

export class LifeBoard {
  private _cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h = 0) {
    const [rows, cols] = typeof arg === 'number' ? [h, arg] : [arg.length, arg[0].length];
    this._cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));

    this.visit((cell, r, c) => {
      for (const dr of [-1, 0, 1]) {
        for (const dc of [-1, 0, 1]) {
          const inside = r + dr >= 0 && r + dr < rows && c + dc >= 0 && c + dc < cols;
          if (inside && (dr !== 0 || dc !== 0)) cell.connect(this._cells[r + dr][c + dc]);
        }
      }
    });

    if (typeof arg !== 'number') this.setState(arg);
  }

  // saves writing the double loop every time
  private visit(fn: Visitor): void {
    for (let r = 0; r < this._cells.length; r++) {
      for (let c = 0; c < this._cells[r].length; c++) {
        fn(this._cells[r][c], r, c);
      }
    }
  }

  nextGeneration(): void {
    this.visit((cell) => cell.plan());
    this.visit((cell) => cell.apply());
  }

  setState(newState: boolean[][]): void {
    this.visit((cell, r, c) => {
      cell.alive = newState[r][c];
    });
  }

  getState(currentState: boolean[][]): void {
    this.visit((cell, r, c) => {
      if (cell.alive) currentState[r][c] = true;
    });
  }

  toggleState(r: number, c: number): void {
    this._cells[r][c].alive = !this._cells[r][c].alive;
  }
}
