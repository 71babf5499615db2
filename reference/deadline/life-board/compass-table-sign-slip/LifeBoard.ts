import { Cell } from './Cell';

const COMPASS = [
  { dr: -1, dc: 0 }, // N
  { dr: -1, dc: 1 }, // NE
  { dr: 0, dc: 1 }, // E
  { dr: 1, dc: 1 }, // SE
  { dr: 1, dc: 0 }, // S
  { dr: 1, dc: 1 }, // SW
  { dr: 0, dc: -1 }, // W
  { dr: -1, dc: -1 }, // NW
];

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.build(h, widthOrState);
    } else {
      this.build(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private build(rows: number, cols: number): void {
    this.cells = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));
    this.visit((cell, r, c) => {
      for (const { dr, dc } of COMPASS) {
        const nr = r + dr;
        const nc = c + dc;
        if (nr >= 0 && nr < rows && nc >= 0 && nc < cols) {
          cell.addNeighbour(this.cells[nr][nc]);
        }
      }
    });
  }

  private visit(action: (cell: Cell, r: number, c: number) => void): void {
    for (let r = 0; r < this.cells.length; r++) {
      for (let c = 0; c < this.cells[r].length; c++) {
        action(this.cells[r][c], r, c);
      }
    }
  }

  nextGeneration(): void {
    this.visit((cell) => cell.computeNext());
    this.visit((cell) => cell.advance());
  }

  setState(newState: boolean[][]): void {
    this.visit((cell, r, c) => cell.setAlive(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((cell, r, c) => {
      currentState[r][c] = cell.isAlive();
    });
  }

  toggleState(r: number, c: number): void {
    const cell = this.cells[r][c];
    cell.setAlive(!cell.isAlive());
  }
}
