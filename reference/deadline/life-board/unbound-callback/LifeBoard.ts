import { Cell } from './Cell';

export class LifeBoard {
  private rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.populate(widthOrState, h);
      return;
    }
    this.populate(widthOrState.length, widthOrState[0].length);
    this.setState(widthOrState);
  }

  private populate(numRows: number, numCols: number): void {
    for (let r = 0; r < numRows; r++) {
      this.rows[r] = Array.from(Array(numCols), () => new Cell());
    }
    this.rows.forEach((row, r) =>
      row.forEach((cell, c) => {
        for (const near of [this.rows[r - 1], row, this.rows[r + 1]]) {
          if (near === undefined) continue;
          if (c > 0) cell.link(near[c - 1]);
          if (near !== row) cell.link(near[c]);
          if (c < numCols - 1) cell.link(near[c + 1]);
        }
      })
    );
  }

  private planRow(row: Cell[]): void {
    row.forEach((cell) => cell.plan());
  }

  private finishRow(_row: Cell[], r: number): void {
    this.rows[r].forEach((cell) => cell.finish());
  }

  public nextGeneration(): void {
    this.rows.forEach(this.planRow);
    this.rows.forEach(this.finishRow);
  }

  public setState(newState: boolean[][]): void {
    this.rows.forEach((row, r) => row.forEach((cell, c) => (cell.active = newState[r][c])));
  }

  public getState(currentState: boolean[][]): void {
    this.rows.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.active)));
  }

  public toggleState(r: number, c: number): void {
    this.rows[r][c].active = !this.rows[r][c].active;
  }
}
