import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.field = Array.from(Array(h), () => Array.from(Array(widthOrState), () => new Cell()));
    } else {
      this.field = widthOrState.map(r => r.map(v => new Cell(v)));
    }
    this.hookUp();
  }

  private hookUp() {
    for (let r = 0; r < this.field.length; r++) {
      for (let c = 0; c < this.field[r].length; c++) {
        for (let n = 0; n < 9; n++) {
          if (n == 4) continue; // the middle
          const rr = r + Math.floor(n / 3) - 1;
          const cc = c + (n % 3) - 1;
          if (rr in this.field && cc in this.field[rr]) {
            this.field[r][c].touch(this.field[rr][cc]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    const everyone = this.field.flat();
    for (const e of everyone) e.rules();
    for (const e of everyone) e.update();
  }

  setState(newState: boolean[][]): void {
    this.field.forEach((row, r) => row.forEach((e, c) => e.edit(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.field.forEach((row, r) => row.forEach((e, c) => currentState[r][c] = e.isOn()));
  }

  toggleCell(r: number, c: number): void {
    this.field[r][c].edit(!this.field[r][c].isOn());
  }
}
