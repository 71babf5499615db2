import { Cell } from './Cell';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [1, -1], [1, 0], [1, 1],
];

export class LifeBoard {
  private cells: Cell[][] = [];
  private numRows: number;
  private numCols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(arg: number | boolean[][], h?: number) {
    if (typeof arg === 'number') {
      this.numRows = h!;
      this.numCols = arg;
      this.fill();
      this.wire();
    } else {
      this.numRows = arg.length;
      this.numCols = arg[0].length;
      this.fill();
      this.wire();
      this.setState(arg);
    }
  }

  private fill(): void {
    for (let r = 0; r < this.numRows; r++) {
      this.cells.push(Array.from({ length: this.numCols }, () => new Cell()));
    }
  }

  private wire(): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        for (const [dr, dc] of OFFSETS) {
          if (this.inBounds(r + dr, c + dc)) {
            this.cells[r][c].addNeighbour(this.cells[r + dr][c + dc]);
          }
        }
      }
    }
  }

  private inBounds(r: number, c: number): boolean {
    return r >= 0 && c >= 0 && r < this.numRows && c < this.numCols;
  }

  nextGeneration(): void {
    for (const cell of this.cells.flat()) {
      if (cell.shouldLive()) {
        cell.markAlive();
      } else {
        cell.markDead();
      }
    }
    for (const cell of this.cells.flat()) {
      cell.apply();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.cells[r][c].set(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        currentState[r][c] = this.cells[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].set(!this.cells[r][c].isAlive());
  }
}
