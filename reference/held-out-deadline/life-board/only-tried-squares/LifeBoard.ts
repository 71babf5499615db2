import { Cell } from './Cell';

export class LifeBoard {
  private map: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.map = LifeBoard.blankMap(widthOrState, h);
    } else {
      this.map = LifeBoard.blankMap(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private static blankMap(w: number, h: number): Cell[][] {
    const map = new Array(h).fill(null).map(() => new Array(w).fill(null).map(() => new Cell()));
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        const north = r > 0;
        const south = r < map.length - 1;
        const west = c > 0;
        const east = c < map.length - 1;
        const here = map[r][c];
        if (north) here.register(map[r - 1][c]);
        if (north && east) here.register(map[r - 1][c + 1]);
        if (east) here.register(map[r][c + 1]);
        if (south && east) here.register(map[r + 1][c + 1]);
        if (south) here.register(map[r + 1][c]);
        if (south && west) here.register(map[r + 1][c - 1]);
        if (west) here.register(map[r][c - 1]);
        if (north && west) here.register(map[r - 1][c - 1]);
      }
    }
    return map;
  }

  nextGeneration(): void {
    this.map.flat().forEach((cell) => cell.survey());
    this.map.flat().forEach((cell) => cell.settle());
  }

  setState(newState: boolean[][]): void {
    for (const r in this.map) {
      for (const c in this.map[r]) this.map[r][c].setLive(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const r in this.map) {
      for (const c in this.map[r]) currentState[r][c] = this.map[r][c].isLive();
    }
  }

  toggleState(r: number, c: number): void {
    this.map[r][c].setLive(!this.map[r][c].isLive());
  }

  toString(): string {
    return this.map.map((row) => row.join('')).join('\n');
  }
}
