import { Cell } from './Cell';

const OFFSETS = [
  [-1, -1], [-1, 0], [-1, 1],
  [0, -1], [0, 1],
  [1, -1], [1, 0], [1, -1],
];

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: number | boolean[][], h = 0) {
    const start: boolean[][] = typeof a === 'number' ? Array.from({ length: h }, () => Array(a).fill(false)) : a;
    this.grid = start.map(row => row.map(v => new Cell(v)));
    this.grid.forEach((row, y) => {
      row.forEach((cell, x) => {
        for (const [dy, dx] of OFFSETS) {
          const other = this.grid[y + dy]?.[x + dx];
          if (other) cell.link(other);
        }
      });
    });
  }

  nextGeneration(): void {
    this.grid.flat().forEach(cell => cell.prepare());
    this.grid.flat().forEach(cell => cell.commit());
  }

  setState(newState: boolean[][]): void {
    this.grid.forEach((row, y) => row.forEach((cell, x) => { cell.value = newState[y][x]; }));
  }

  getState(currentState: boolean[][]): void {
    currentState = this.grid.map(row => row.map(cell => cell.value));
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].value = !this.grid[r][c].value;
  }
}
