import { Cell } from "./Cell.js";

export class LifeBoard {
  private grid: Array<Array<Cell>> = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.build(h, widthOrState);
    } else {
      this.build(widthOrState.length, widthOrState[0].length);
      for (const line of this.grid) {
        const values = widthOrState.shift()!;
        line.forEach((cell, k) => cell.setAlive(values[k]));
      }
    }
  }

  private build(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) {
      const line: Cell[] = [];
      for (let c = 0; c < cols; c++) {
        line.push(new Cell(r * cols + c));
      }
      this.grid.push(line);
    }
    this.introduce();
  }

  private introduce(): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[0].length; c++) {
        const me = this.grid[r][c];
        const up = r > 0;
        const down = r < this.grid.length - 1;
        const left = c > 0;
        const right = c < this.grid[0].length - 1;
        if (up) me.addNeighbour(this.grid[r - 1][c]);
        if (down) me.addNeighbour(this.grid[r + 1][c]);
        if (left) me.addNeighbour(this.grid[r][c - 1]);
        if (right) me.addNeighbour(this.grid[r][c + 1]);
        // diagonals
        if (up && left) me.addNeighbour(this.grid[r - 1][c - 1]);
        if (up && right) me.addNeighbour(this.grid[r - 1][c + 1]);
        if (down && left) me.addNeighbour(this.grid[r + 1][c - 1]);
        if (down && right) me.addNeighbour(this.grid[r + 1][c + 1]);
      }
    }
  }

  nextGeneration(): void {
    const all = this.grid.flat();
    all.forEach((cell) => cell.computeNext());
    all.forEach((cell) => cell.moveOn());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[0].length; c++) {
        this.grid[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[0].length; c++) {
        currentState[r][c] = this.grid[r][c].getAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.grid[r][c].getAlive()) {
      this.grid[r][c].setAlive(false);
    } else {
      this.grid[r][c].setAlive(true);
    }
  }
}
