import { Cell } from './Cell.js';

export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (Array.isArray(widthOrState)) {
      h = widthOrState.length;
      w = widthOrState[0].length;
    } else {
      w = widthOrState;
    }
    for (let r = 0; r < h; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < w; c++) line.push(new Cell(r, c));
      this.grid.push(line);
    }
    const everyone = this.grid.flat();
    for (const cell of everyone) cell.findNeighbours(everyone);
    if (Array.isArray(widthOrState)) this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (const cell of this.grid.flat()) cell.think();
    for (const cell of this.grid.flat()) cell.change();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++)
      for (let c = 0; c < this.grid[r].length; c++)
        this.grid[r][c].alive = newState[r][c];
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++)
      for (let c = 0; c < this.grid[r].length; c++)
        currentState[r][c] = this.grid[r][c].alive;
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].alive = !this.grid[r][c].alive;
  }
}
