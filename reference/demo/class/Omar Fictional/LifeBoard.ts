import { Cell } from "./Cell.ts";

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], height?: number) {
    if (typeof widthOrState === "number") {
      this.grid = this.createGrid(height as number, widthOrState);
    } else {
      this.grid = this.createGrid(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private createGrid(rows: number, cols: number): Cell[][] {
    const grid: Cell[][] = [];
    for (let row = 0; row < rows; row++) {
      grid.push([]);
      for (let col = 0; col < cols; col++) {
        grid[row].push(new Cell());
      }
    }
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        grid[row][col].findNeighbors(grid, row, col);
      }
    }
    return grid;
  }

  nextGeneration(): void {
    for (const row of this.grid) {
      for (const cell of row) {
        cell.determineNextState();
      }
    }
    for (const row of this.grid) {
      for (const cell of row) {
        cell.updateState();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < newState.length; row++) {
      for (let col = 0; col < newState[row].length; col++) {
        this.grid[row][col].setCurrentState(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let row = 0; row < this.grid.length; row++) {
      for (let col = 0; col < this.grid[row].length; col++) {
        currentState[row][col] = this.grid[row][col].getCurrentState();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].toggle();
  }
}
