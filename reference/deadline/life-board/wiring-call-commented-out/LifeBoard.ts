import { Cell } from './Cell';

export class LifeBoard {
  private map: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    if (typeof widthOrState !== 'number') h = widthOrState.length;
    for (let a = 0; a < h; a++) {
      this.map.push([]);
      for (let b = 0; b < w; b++) this.map[a].push(new Cell());
    }
    // this.connectAll(w, h);
    // console.log(this.map);
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  private connectAll(w: number, h: number): void {
    for (let a = 0; a < h; a++) {
      for (let b = 0; b < w; b++) {
        const top = a === 0 ? 0 : a - 1;
        const bottom = a === h - 1 ? a : a + 1;
        const left = b === 0 ? 0 : b - 1;
        const right = b === w - 1 ? b : b + 1;
        for (let y = top; y <= bottom; y++) {
          for (let x = left; x <= right; x++) {
            if (y !== a || x !== b) this.map[a][b].addBorder(this.map[y][x]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.map.forEach((row) => row.forEach((cell) => cell.forecast()));
    this.map.forEach((row) => row.forEach((cell) => cell.proceed()));
  }

  setState(newState: boolean[][]): void {
    for (let a = 0; a < this.map.length; a++) {
      for (let b = 0; b < this.map[a].length; b++) this.map[a][b].update(newState[a][b]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let a = 0; a < this.map.length; a++) {
      for (let b = 0; b < this.map.length; b++) {
        currentState[a][b] = this.map[a][b].status();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.map[r][c].update(!this.map[r][c].status());
  }

  toString(): string {
    return this.map.map((row) => row.map((cell) => (cell.status() ? '#' : '.')).join('')).join('\n');
  }
}
