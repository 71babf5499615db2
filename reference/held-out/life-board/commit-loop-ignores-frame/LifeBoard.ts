import { Cell } from './Cell';

export class LifeBoard {
  // Two extra rows and two extra columns make a frame round the board.
  private grid: Cell[][];
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.width = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.height = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.grid = [];
    for (let y = 0; y < this.height + 2; y++) {
      this.grid.push([]);
      for (let x = 0; x < this.width + 2; x++) {
        this.grid[y].push(new Cell());
      }
    }
    for (let y = 1; y <= this.height; y++) {
      const above = this.grid[y - 1];
      const here = this.grid[y];
      const below = this.grid[y + 1];
      for (let x = 1; x <= this.width; x++) {
        here[x].meet([
          above[x - 1], above[x], above[x + 1],
          here[x - 1], here[x + 1],
          below[x - 1], below[x], below[x + 1],
        ]);
      }
    }
    if (Array.isArray(widthOrState)) {
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    for (let y = 1; y <= this.height; y++) {
      for (let x = 1; x <= this.width; x++) {
        this.grid[y][x].prepare();
      }
    }
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        this.grid[y][x].commit();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (newState[y][x]) {
          this.grid[y + 1][x + 1].live();
        } else {
          this.grid[y + 1][x + 1].kill();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        currentState[y][x] = this.grid[y + 1][x + 1].isLive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.grid[r + 1][c + 1];
    if (cell.isLive()) {
      cell.kill();
    } else {
      cell.live();
    }
  }
}
