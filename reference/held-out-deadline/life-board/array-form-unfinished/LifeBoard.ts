import { Cell } from './Cell';

function emptyGrid(w: number, h: number): Cell[][] {
  const result: Cell[][] = [];
  for (let y = 0; y < h; y++) {
    result[y] = [];
    for (let x = 0; x < w; x++) {
      result[y][x] = new Cell();
    }
  }
  return result;
}

function wireUp(grid: Cell[][]): void {
  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid[y].length; x++) {
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          const other = grid[y + dy]?.[x + dx];
          if (other && other !== grid[y][x]) {
            grid[y][x].befriend(other);
          }
        }
      }
    }
  }
}

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.grid = emptyGrid(widthOrState, h);
      wireUp(this.grid);
    } else {
      // sorry ran out of time for this one
      throw new Error('Not implemented');
    }
  }

  nextGeneration(): void {
    const everyone = this.grid.flat();
    everyone.forEach(function (cell) {
      cell.readContacts();
    });
    everyone.forEach(function (cell) {
      cell.refresh();
    });
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.grid.length; y++) {
      for (let x = 0; x < this.grid[y].length; x++) {
        this.grid[y][x].force(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.grid.length; y++) {
      for (let x = 0; x < this.grid[y].length; x++) {
        currentState[y][x] = this.grid[y][x].on();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].toggle();
  }
}
