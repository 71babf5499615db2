import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const cols = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    const rows = typeof widthOrState === 'number' ? h : widthOrState.length;

    // every new cell gets connected to the ones that were made before it
    for (let r = 0; r < rows; r++) {
      this.grid.push([]);
      for (let c = 0; c < cols; c++) {
        const cell = new Cell();
        this.grid[r].push(cell);
        if (c > 0) Cell.connect(cell, this.grid[r][c - 1]);
        if (r > 0) {
          Cell.connect(cell, this.grid[r - 1][c]);
          if (c > 0) Cell.connect(cell, this.grid[r - 1][c - 1]);
          if (c + 1 < cols) Cell.connect(cell, this.grid[r - 1][c + 1]);
        }
      }
    }

    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    this.grid.forEach((row) => row.forEach((cell) => cell.prepare()));
    this.grid.forEach((row) => row.forEach((cell) => cell.commit()));
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((value, c) => this.grid[r][c].write(value)));
  }

  getState(currentState: boolean[][]): void {
    this.grid.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.read())));
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].toggle();
  }
}
