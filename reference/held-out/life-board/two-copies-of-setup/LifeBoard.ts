import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.grid = [];
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) {
        this.grid.push([]);
        for (let j = 0; j < widthOrState; j++) {
          this.grid[i].push(new Cell());
        }
      }
      for (let i = 0; i < h; i++) {
        for (let j = 0; j < widthOrState; j++) {
          this.grid[i][j].findNeighbors(this.grid, i, j);
        }
      }
    } else {
      for (let r = 0; r < widthOrState.length; r++) {
        this.grid.push([]);
        for (let c = 0; c < widthOrState[r].length; c++) {
          const cell = new Cell();
          cell.reset(widthOrState[r][c]);
          this.grid[r].push(cell);
        }
      }
      for (let r = 0; r < widthOrState.length; r++) {
        for (let c = 0; c < widthOrState[r].length; c++) {
          this.grid[r][c].findNeighbors(this.grid, r, c);
        }
      }
    }
  }

  nextGeneration(): void {
    const all = ([] as Cell[]).concat(...this.grid);
    for (const cell of all) {
      cell.checkRules();
    }
    while (all.length > 0) {
      all.pop()!.finishTurn();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.grid.length; i++) {
      for (let j = 0; j < this.grid[0].length; j++) {
        if (this.grid[i][j].getAlive() !== newState[i][j]) {
          this.grid[i][j].toggle();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.grid.length; i++) {
      const values = this.grid[i].map((cell) => cell.getAlive());
      currentState[i].splice(0, values.length, ...values);
    }
  }

  toggleState(r: number, c: number): void {
    this.grid[r][c].toggle();
  }
}
