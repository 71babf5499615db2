import { Cell } from './Cell';

function range(n: number): number[] {
  return [...Array(n).keys()];
}

export class LifeBoard {
  grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const height = Array.isArray(widthOrState) ? widthOrState.length : h;
    const width = Array.isArray(widthOrState) ? widthOrState[0].length : widthOrState;
    this.grid = range(height).map(() => range(width).map(() => new Cell()));
    for (const r of range(height)) {
      for (const c of range(width)) {
        for (const dr of [-1, 0, 1]) {
          for (const dc of [-1, 0, 1]) {
            const inside = 0 <= r + dr && r + dr < height && 0 <= c + dc && c + dc < width;
            if (inside && (dr || dc)) this.grid[r][c].addNeighbor(this.grid[r + dr][c + dc]);
          }
        }
      }
    }
    if (Array.isArray(widthOrState)) this.setState(widthOrState);
  }

  nextGeneration(): void {
    // todo: compute then advance?
    throw new Error('Not implemented');
  }

  setState(newState: boolean[][]): void {
    for (const r of range(this.grid.length)) {
      for (const c of range(this.grid[r].length)) {
        this.grid[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const r of range(this.grid.length)) {
      for (const c of range(this.grid[r].length)) {
        currentState[r][c] = this.grid[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setAlive(!this.grid[r][c].isAlive());
  }
}
