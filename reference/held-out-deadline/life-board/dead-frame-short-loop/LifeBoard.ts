import { Cell } from './Cell';

/*
 * The array is 2 bigger each way. The outside ring is always dead
 * so there are no special cases for edges. Real cells are 1..h and 1..w
 */
export class LifeBoard {
  private town: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(start: number | boolean[][], h = 0) {
    this.w = typeof start === 'number' ? start : start[0].length;
    this.h = typeof start === 'number' ? h : start.length;
    for (let r = 0; r < this.h + 2; r++) {
      this.town.push(Array.from({ length: this.w + 2 }, () => new Cell()));
    }
    for (let r = 1; r <= this.h; r++) {
      const above = this.town[r - 1];
      const here = this.town[r];
      const below = this.town[r + 1];
      for (let c = 1; c <= this.w; c++) {
        here[c].introduce(above[c - 1], above[c], above[c + 1]);
        here[c].introduce(here[c - 1], here[c + 1]);
        here[c].introduce(below[c - 1], below[c], below[c + 1]);
      }
    }
    if (typeof start !== 'number') this.setState(start);
  }

  nextGeneration(): void {
    for (let r = 1; r <= this.h; r++) {
      for (let c = 1; c <= this.w; c++) {
        this.town[r][c].forecast();
      }
    }
    for (let r = 1; r < this.h; r++) {
      for (let c = 1; c <= this.w; c++) {
        this.town[r][c].wakeUp();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        this.town[r + 1][c + 1].setToday(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        currentState[r][c] = this.town[r + 1][c + 1].livesToday();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const house = this.town[r][c];
    house.setToday(!house.livesToday());
  }
}
