import { Cell } from './Cell';

export class LifeBoard {
  private colony: Cell[][] = [];
  private lastRow: number;
  private lastCol: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    this.lastRow = (typeof input == 'number' ? h : input.length) - 1;
    this.lastCol = (typeof input == 'number' ? input : input[0].length) - 1;

    for (let r = 0; r <= this.lastRow; r++) {
      this.colony[r] = [];
      for (let c = 0; c <= this.lastCol; c++) {
        this.colony[r][c] = typeof input == 'number' ? new Cell() : new Cell(input[r][c]);
      }
    }

    for (let r = 0; r <= this.lastRow; r++) {
      for (let c = 0; c <= this.lastCol; c++) {
        for (let y = r - 1; y <= r + 1; y++) {
          if (y < 0 || y > this.lastRow) continue;
          for (let x = c - 1; x <= c + 1; x++) {
            if (x < 0 || x > this.lastCol) continue;
            if (y != r || x != c) this.colony[r][c].addNb(this.colony[y][x]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.colony) for (const cell of row) cell.survey();
    for (const row of this.colony) for (const cell of row) cell.age();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r <= this.lastRow; r++) {
      for (let c = 0; c < this.lastCol; c++) {
        this.colony[r][c].reset(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r <= this.lastRow; r++) {
      for (let c = 0; c <= this.lastCol; c++) {
        currentState[r][c] = this.colony[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.colony[r][c].flip();
  }
}
