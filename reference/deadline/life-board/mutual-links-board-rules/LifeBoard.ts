import { Cell } from './Cell';

type Offset = { dr: number; dc: number };

export class LifeBoard {
  private static readonly OFFSETS: Offset[] = [
    { dr: -1, dc: -1 }, { dr: -1, dc: 0 }, { dr: -1, dc: 1 },
    { dr: 0, dc: -1 }, { dr: 0, dc: 1 },
    { dr: 1, dc: -1 }, { dr: 1, dc: 0 }, { dr: 1, dc: 1 },
  ];

  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.grid = LifeBoard.makeGrid(h, widthOrState);
    } else {
      this.grid = LifeBoard.makeGrid(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private static makeGrid(rows: number, cols: number): Cell[][] {
    const grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()));
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (const { dr, dc } of LifeBoard.OFFSETS) {
          if (r + dr >= 0 && r + dr < rows && c + dc >= 0 && c + dc < cols) {
            grid[r][c].befriend(grid[r + dr][c + dc]);
          }
        }
      }
    }
    return grid;
  }

  nextGeneration(): void {
    for (const cell of this.grid.flat()) {
      const count = cell.getNeighbors().filter((n) => n.getState()).length;
      cell.setNext(count === 3 || (count === 2 && cell.getState()));
    }
    for (const cell of this.grid.flat()) {
      cell.useNext();
    }
  }

  setState(newState: boolean[][]): void {
    this.grid.forEach((row, r) => {
      row.forEach((cell, c) => cell.setState(newState[r][c]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.grid.forEach((row, r) => {
      row.forEach((cell, c) => {
        currentState[r][c] = cell.getState();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setState(!this.grid[r][c].getState());
  }
}
