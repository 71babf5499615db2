import { Cell } from './Cell';

export class LifeBoard {
  private grid: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let rowCount = h;
    let colCount = 0;
    if (typeof widthOrState === 'number') {
      colCount = widthOrState;
    } else {
      rowCount = widthOrState.length;
      colCount = widthOrState[0].length;
    }
    this.grid = [];
    while (this.grid.length < rowCount) {
      const row: Cell[] = [];
      while (row.length < colCount) {
        row.push(new Cell());
      }
      this.grid.push(row);
    }
    for (let i = 0; i < rowCount; i++) {
      for (let j = 0; j < colCount; j++) {
        this.grid[i][j].findNeighbors(this.grid, i, j);
      }
    }
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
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
        this.grid[i][j].reset(newState[i][j]);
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
