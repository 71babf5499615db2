import { Cell } from './Cell';

export class LifeBoard {
  private readonly _cells: Cell[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let pattern: boolean[][];
    if (typeof widthOrState === 'number') {
      pattern = [];
      for (let row = 0; row < h; row++) {
        pattern.push(new Array(widthOrState).fill(false));
      }
    } else {
      pattern = widthOrState;
    }
    this._cells = pattern.map((line) => line.map((value) => new Cell(value)));
    this._visit((cell, row, col) => this._introduce(cell, row, col));
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this._visit((cell) => cell.decide());
    this._visit((cell) => cell.advance());
  }

  /** Makes each cell alive or dead as `newState` says. */
  setState(newState: boolean[][]): void {
    this._visit((cell, row, col) => {
      if (newState[row][col]) {
        cell.revive();
      } else {
        cell.kill();
      }
    });
  }

  /** Writes each cell's state into `currentState`. */
  getState(currentState: boolean[][]): void {
    this._visit((cell, row, col) => {
      currentState[row][col] = cell.isLiving();
    });
  }

  /** Flips the cell at row `r`, column `c`. */
  toggleState(r: number, c: number): void {
    this._cells[r][c].flip();
  }

  private _visit(action: (cell: Cell, row: number, col: number) => void): void {
    for (let row = 0; row < this._cells.length; row++) {
      for (let col = 0; col < this._cells[row].length; col++) {
        action(this._cells[row][col], row, col);
      }
    }
  }

  private _introduce(cell: Cell, row: number, col: number): void {
    const top = Math.max(row - 1, 0);
    const bottom = Math.min(row + 1, this._cells.length - 1);
    const left = Math.max(col - 1, 0);
    const right = Math.min(col + 1, this._cells[0].length - 1);
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        if (y !== row || x !== col) {
          cell.attach(this._cells[y][x]);
        }
      }
    }
  }
}
