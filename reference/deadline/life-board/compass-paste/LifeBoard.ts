import { Cell } from './Cell';

export class LifeBoard {
  private land: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    h = typeof widthOrState === 'number' ? h : widthOrState.length;
    for (let r = 0; r < h; r++) this.land.push(Array.from({ length: w }, () => new Cell()));
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        const here = this.land[r][c];
        here.setDirection(0, this.find(r - 1, c));     // N
        here.setDirection(1, this.find(r - 1, c + 1)); // NE
        here.setDirection(2, this.find(r, c + 1));     // E
        here.setDirection(3, this.find(r + 1, c + 1)); // SE
        here.setDirection(4, this.find(r + 1, c));     // S
        here.setDirection(5, this.find(r + 1, c + 1)); // SW
        here.setDirection(6, this.find(r, c - 1));     // W
        here.setDirection(7, this.find(r - 1, c - 1)); // NW
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  private find(r, c) {
    if (r < 0 || c < 0 || r >= this.land.length || c >= this.land[0].length) return null;
    return this.land[r][c];
  }

  nextGeneration(): void {
    for (const strip of this.land) strip.forEach(cell => cell.predict());
    for (const strip of this.land) strip.forEach(cell => cell.step());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r <= this.land.length - 1; r++)
      for (let c = 0; c <= this.land[0].length - 1; c++)
        this.land[r][c].giveLife(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.land.length - 1; r++)
      for (let c = 0; c < this.land[0].length - 1; c++)
        currentState[r][c] = this.land[r][c].hasLife();
  }

  toggleState(r: number, c: number): void {
    this.land[r][c].giveLife(!this.land[r][c].hasLife());
  }
}
