import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      const w = widthOrState;
      for (let r = 0; r < h; r++) {
        this.grid[r] = [];
        for (let c = 0; c < w; c++) this.grid[r][c] = new Cell(false);
      }
      for (let r = 0; r < h; r++)
        for (let c = 0; c < w; c++)
          for (let a = r - 1; a <= r + 1; a++)
            for (let b = c - 1; b <= c + 1; b++)
              if (a >= 0 && a < h && b >= 0 && b < w && (a != r || b != c))
                this.grid[r][c].addNeighbour(this.grid[a][b]);
    } else {
      const w = widthOrState[0].length;
      h = widthOrState.length;
      for (let r = 0; r < h; r++) {
        this.grid[r] = [];
        for (let c = 0; c < w; c++) this.grid[r][c] = new Cell(widthOrState[r][c]);
      }
      for (let r = 0; r < h; r++)
        for (let c = 0; c < w; c++)
          for (let a = r - 1; a <= r + 1; a++)
            for (let b = c - 1; b <= c + 1; b++)
              if (a >= 0 && a < h && b >= 0 && b < w && (a != r || b != c))
                this.grid[r][c].addNeighbour(this.grid[a][b]);
    }
  }

  nextGeneration(): void {
    for (const row of this.grid) {
      for (const cell of row) {
        let count = 0;
        for (const n of cell.getNeighbours()) {
          if (n.getCurrent()) count++;
        }
        if (cell.getCurrent()) cell.setNext(count == 2 || count == 3);
        else cell.setNext(count == 3);
      }
    }
    for (const row of this.grid) {
      for (const cell of row) {
        cell.useNext();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.grid[r][c].setCurrent(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[r].length; c++) {
        currentState[r][c] = this.grid[r][c].getCurrent();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].setCurrent(!this.grid[r][c].getCurrent());
  }
}
