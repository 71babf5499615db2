import { Cell } from './Cell';

export class LifeBoard {
  private town: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(start: number | boolean[][], h = 0) {
    if (typeof start === 'number') {
      const width = start;
      start = [];
      for (let i = 0; i < h; i++) {
        start.push(Array(width).fill(false));
      }
    }
    for (let street of start) {
      this.town.push(street.map((v) => new Cell(v)));
    }
    for (let s = 0; s < this.town.length; s++) {
      for (let n = 0; n < this.town[s].length; n++) {
        let nextDoor = [this.town[s][n - 1], this.town[s][n + 1]];
        if (s > 0) {
          nextDoor.push(this.town[s - 1][n - 1], this.town[s - 1][n], this.town[s - 1][n + 1]);
        }
        if (s + 1 < this.town.length) {
          nextDoor.push(this.town[s + 1][n - 1], this.town[s + 1][n], this.town[s + 1][n + 1]);
        }
        this.town[s][n].hookUp(nextDoor.filter((house) => house != null));
      }
    }
  }

  nextGeneration(): void {
    for (let street of this.town) {
      for (let house of street) {
        house.live();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let s = 0; s < this.town.length; s++) {
      for (let n = 0; n < this.town[s].length; n++) {
        newState[s][n] = this.town[s][n].status();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let s = 0; s < this.town.length; s++) {
      for (let n = 0; n < this.town[s].length; n++) {
        currentState[s][n] = this.town[s][n].status();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.town[r][c].reverse();
  }
}
