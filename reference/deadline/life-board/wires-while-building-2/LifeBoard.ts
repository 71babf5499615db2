import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.make(h, widthOrState);
    } else {
      this.make(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private make(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.grid.push([]);
      for (let c = 0; c < cols; c++) {
        this.grid[r].push(new Cell(false));
        this.hookUp(r, c);
      }
    }
  }

  private hookUp(r: number, c: number) {
    for (let dr = -1; dr <= 1; dr++) {
      for (let dc = -1; dc <= 1; dc++) {
        if (dr == 0 && dc == 0) continue;
        const row = this.grid[r + dr];
        if (row !== undefined && row[c + dc] !== undefined) {
          this.grid[r][c].addNeighbour(row[c + dc]);
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const row of this.grid) row.forEach(cell => cell.getReady());
    for (const row of this.grid) row.forEach(cell => cell.go());
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.grid.length; r++) {
      for (let c = 0; c < this.grid[r].length; c++) {
        this.grid[r][c].setAlive(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (const row of this.grid) {
      currentState.push(row.map(cell => cell.getAlive()));
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setAlive(!this.grid[r][c].getAlive());
  }
}
