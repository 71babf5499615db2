import { Cell } from './Cell';

export class LifeBoard {
  // town[x][y], x goes across
  protected town: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.found(widthOrState, h);
      return;
    }
    this.found(widthOrState[0].length, widthOrState.length);
    this.setState(widthOrState);
  }

  private found(w: number, h: number): void {
    for (let x = 0; x < w; x++) {
      const column: Cell[] = [];
      while (column.length < h) column.push(new Cell());
      this.town.push(column);
    }
    for (let x = 0; x < w; x++) {
      for (let y = 0; y < h; y++) {
        for (const column of [this.town[x - 1], this.town[x], this.town[x + 1]]) {
          if (column === undefined) continue;
          for (const cell of [column[y - 1], column[y], column[y + 1]]) {
            if (cell !== undefined && cell !== this.town[x][y]) this.town[x][y].meet(cell);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const column of this.town) column.forEach((cell) => cell.forecast());
    for (const column of this.town) column.forEach((cell) => cell.sleep());
  }

  setState(newState: boolean[][]): void {
    this.town.forEach((column, x) => {
      column.forEach((cell, y) => cell.reset(newState[y][x]));
    });
  }

  getState(currentState: boolean[][]): void {
    this.town.forEach((column, x) => {
      column.forEach((cell, y) => {
        currentState[y][x] = cell.isHome();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.town[c][r].invert();
  }
}
