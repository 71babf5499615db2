import { Cell } from './Cell';

export class LifeBoard {
  world: Cell[][] = [];
  private w: number = 0;
  private h: number = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.w = widthOrState;
      this.h = h;
    } else {
      this.w = widthOrState[0].length;
      this.h = widthOrState.length;
    }
    for (var y = 0; y < this.h; y++) {
      this.world[y] = [];
      for (var x = 0; x < this.w; x++) {
        this.world[y][x] = new Cell();
      }
    }
    for (var y = 0; y < this.h; y++) {
      for (var x = 0; x < this.w; x++) {
        var me = this.world[y][x];
        var n = y > 0, s = y < this.h - 1, west = x > 0, e = x < this.w - 1;
        if (n) me.add(this.world[y-1][x]); //N
        if (n && e) me.add(this.world[y-1][x+1]); //NE
        if (n && west) me.add(this.world[y-1][x-1]); //NW
        if (e) me.add(this.world[y][x+1]); //E
        if (west) me.add(this.world[y][x-1]); //W
        if (s && west) me.add(this.world[y][x-1]); //SW
        if (s) me.add(this.world[y+1][x]); //S
        if (s && e) me.add(this.world[y+1][x+1]); //SE
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    for (var row of this.world) {
      for (var cell of row) cell.findNext();
    }
    for (var row of this.world) {
      for (var cell of row) cell.useNext();
    }
  }

  setState(newState: boolean[][]): void {
    for (var y = 0; y < this.h; y++) {
      for (var x = 0; x < this.w; x++) this.world[y][x].setState(newState[y][x]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (var y = 0; y < this.h; y++) {
      for (var x = 0; x < this.w; x++) {
        if (this.world[y][x].getState()) currentState[y][x] = true;
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.world[r][c].setState(!this.world[r][c].getState());
  }
}
