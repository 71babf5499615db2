import { Cell } from './Cell.js';

export class LifeBoard {
  private _cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const rows = typeof input === "number" ? h : input.length;
    const cols = typeof input === "number" ? input : input[0].length;
    for (let i = 0; i < rows; i++) {
      this._cells.push([]);
      for (let j = 0; j < cols; j++) {
        this._cells[i].push(new Cell(typeof input === "number" ? false : input[i][j]));
      }
    }
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < cols; j++) {
        for (let y = Math.max(0, i - 1); y <= Math.min(rows - 1, i + 1); y++) {
          for (let x = Math.max(0, j - 1); x <= Math.min(cols - 1, j + 1); x++) {
            if (!(y === i && x === j)) this._cells[i][j].neighbors.push(this._cells[y][x]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this._cells.flat().map(c => c.calculate());
    this._cells.flat().map(c => c.step());
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this._cells.length; i++) {
      for (let j = 0; j < this._cells[i].length; j++) {
        newState[i][j] = this._cells[i][j].isAlive();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this._cells.length; i++) {
      for (let j = 0; j < this._cells[i].length; j++) {
        currentState[i][j] = this._cells[i][j].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this._cells[r][c].toggle();
  }
}
