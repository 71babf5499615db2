import { Cell } from './Cell';

export class LifeBoard {
  private map: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.lay(widthOrState, h);
    } else {
      this.lay(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private lay(w: number, h: number): void {
    for (let y = 0; y < h; y++) {
      this.map[y] = [];
      for (let x = 0; x < w; x++) this.map[y][x] = new Cell();
    }
    for (let y = 0; y < h; y++) {
      for (let x = 0; x < w; x++) {
        for (const yy of [y - 1, y, y + 1].filter(n => n >= 0 && n < h)) {
          for (const xx of [x - 1, x, x + 1].filter(n => n >= 0 && n < w)) {
            if (yy !== y || xx !== x) this.map[y][x].join(this.map[yy][xx]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const strip of this.map) for (const spot of strip) spot.vote();
    for (const strip of this.map) for (const spot of strip) spot.settle();
  }

  setState(newState: boolean[][]): void {
    this.map.forEach((strip, y) => strip.forEach((spot, x) => spot.place(newState[y][x])));
  }

  getState(currentState: boolean[][]): void {
    this.map.forEach((strip, y) => strip.forEach((spot, x) => { currentState[y][x] = spot.here_(); }));
  }

  toggleState(r: number, c: number): void {
    this.map[r][c].place(!this.map[r][c].here_());
  }

  // just for looking at it
  print(): void {
    for (const strip of this.map) {
      process.stdout.write(strip.join('') + '\n');
    }
  }
}
