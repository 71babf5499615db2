import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const start: boolean[][] = typeof widthOrState === 'number'
      ? Array(h).fill(Array(widthOrState).fill(false))
      : widthOrState;

    for (let r = 0; r < start.length; r++) {
      this.town[r] = [];
      for (let c = 0; c < start[r].length; c++) {
        const cell = new Cell(start[r][c]);
        this.town[r][c] = cell;
        if (c > 0) cell.befriend(this.town[r][c - 1]);
        if (r > 0) cell.befriend(this.town[r - 1][c]);
        if (r > 0 && c > 0) cell.befriend(this.town[r - 1][c - 1]);
      }
    }
  }

  nextGeneration(): void {
    this.town.forEach(street => street.forEach(p => p.evening()));
    this.town.forEach(street => street.forEach(p => p.morning()));
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.town.length; r++) {
      for (let c = 0; c < this.town[r].length; c++) {
        currentState[r][c] = this.town[r][c].lives();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.town[r][c].swap();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.town.length; r++) {
      for (let c = 0; c < this.town[r].length; c++) {
        if (newState[r][c] !== this.town[r][c].
      }
    }
  }
}
