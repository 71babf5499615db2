import { Cell } from './Cell';

export class LifeBoard {
  // two extra rows and columns so there are no special cases
  private grid: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(first: number | boolean[][], second: number = 0) {
    if (typeof first === 'number') {
      this.w = first;
      this.h = second;
    } else {
      this.w = first[0].length;
      this.h = first.length;
    }
    for (let i = 0; i < this.h + 2; i++) {
      this.grid.push([]);
      for (let j = 0; j < this.w + 2; j++) {
        this.grid[i].push(new Cell());
      }
    }
    const g = this.grid;
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) {
        g[i][j].setNeighbours([
          g[i - 1][j - 1], g[i - 1][j], g[i - 1][j + 1],
          g[i][j - 1], g[i][j + 1],
          g[i + 1][j - 1], g[i + 1][j], g[i + 1][j + 1],
        ]);
      }
    }
    if (typeof first !== 'number') {
      this.setState(first);
    }
  }

  nextGeneration(): void {
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) this.grid[i][j].think();
    }
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) this.grid[i][j].change();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) this.grid[i + 1][j + 1].write(newState[i][j]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) currentState[i][j] = this.grid[i + 1][j + 1].read();
    }
  }

  toggleState(r: number, c: number): void {
    const target = this.grid[r + 1][c + 1];
    target.write(!target.read());
  }
}
