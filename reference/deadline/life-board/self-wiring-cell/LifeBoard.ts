import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const size = Array.isArray(input) ? { w: input[0].length, h: input.length } : { w: input, h };

    for (let row = 0; row < size.h; row++) {
      this.grid.push([]);
      for (let col = 0; col < size.w; col++) {
        const cell = new Cell(row, col);
        this.grid[row].push(cell);
        cell.findNeighbours(this.grid);
      }
    }

    if (Array.isArray(input)) {
      this.setState(input);
    }
  }

  nextGeneration(): void {
    const cells = ([] as Cell[]).concat(...this.grid);
    cells.forEach((cell) => cell.predict());
    cells.forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((values, row) => {
      values.forEach((value, col) => this.grid[row][col].become(value));
    });
  }

  getState(currentState: boolean[][]): boolean[][] {
    return this.grid.map((cells) => cells.map((cell) => cell.status()));
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].become(!this.grid[r][c].status());
  }
}
