import { Cell } from './Cell';

export class LifeBoard {
  private b: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState == 'number') w = widthOrState;
    else [h, w] = [widthOrState.length, widthOrState[0].length];

    for (let r = 0; r < h; r++) {
      let row = [];
      for (let c = 0; c < w; c++) row.push(new Cell());
      this.b.push(row);
    }

    // neighbours (check this)
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        let cell = this.b[r][c];
        for (let c2 = c - 1; c2 <= c + 1; c2++) {
          if (c2 < 0 || c2 >= w) continue;
          if (r > 0) cell.addNeighbour(this.b[r - 1][c2]);
          if (c2 != c) cell.addNeighbour(this.b[r][c2]);
          if (r + 1 < h) cell.addNeighbour(this.b[r + 1][c2]);
        }
      }
    }
    if (typeof widthOrState != 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    this.b.forEach(row => row.forEach(cell => cell.step1()));
    this.b.forEach(row => row.forEach(cell => cell.step2()));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.b.length; r++)
      for (let c = 0; c < this.b[0].length; c++)
        this.b[r][c].setLive(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.b.length; r++)
      for (let c = 0; c < this.b[0].length; c++)
        currentState[r][c] = this.b[r][c].getLive();
  }

  toggleState(r: number, c: number): void {
    // TODO after i fix the crash
  }
}
