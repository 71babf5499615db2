import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.grid = this.makeGrid(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    } else {
      this.grid = this.makeGrid(widthOrState, h);
    }
  }

  private makeGrid(w: number, h: number): Cell[][] {
    const result: Cell[][] = [];
    for (let row = 0; row < h; row++) {
      result[row] = [];
      for (let col = 0; col < w; col++) {
        result[row][col] = new Cell(row, col);
      }
    }
    result.forEach(cells => cells.forEach(cell => cell.findAdjacent(result)));
    return result;
  }

  nextGeneration(): void {
    const all = this.grid.flat();
    all.forEach(cell => cell.prepare());
    all.forEach(cell => cell.apply());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((values, row) => {
      values.forEach((value, col) => this.grid[row][col].write(value));
    });
  }

  getState(currentState: boolean[][]): void {
    this.grid.forEach((cells, row) => {
      cells.forEach((cell, col) => {
        currentState[row][col] = cell.read();
      });
    });
  }

  toggleState(r: number, c: number): void {
    const target = this.grid[r][c];
    target.write(!target.read());
  }
}
