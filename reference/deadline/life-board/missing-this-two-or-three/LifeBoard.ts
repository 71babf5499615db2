import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.create(widthOrState, h);
    }
    else {
      this.create(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  // null if its off the board
  at(a: number, b: number): Cell | null {
    if (a < 0 || b < 0 || a >= this.table.length || b >= this.table[0].length) return null;
    return this.table[a][b];
  }

  create(w: number, h: number) {
    for (let a = 0; a < h; a++) {
      this.table[a] = [];
      for (let b = 0; b < w; b++) this.table[a][b] = new Cell();
    }
    for (let a = 0; a < h; a++) {
      for (let b = 0; b < w; b++) {
        const me = this.table[a][b];
        me.putSlot(0, this.at(a-1, b-1));
        me.putSlot(1, this.at(a-1, b));
        me.putSlot(2, this.at(a-1, b+1));
        me.putSlot(3, this.at(a, b-1));
        me.putSlot(4, this.at(a, b+1));
        me.putSlot(5, this.at(a+1, b-1));
        me.putSlot(6, this.at(a+1, b));
        me.putSlot(7, this.at(a+1, b+1));
      }
    }
  }

  nextGeneration(): void {
    for (const line of this.table) for (const me of line) me.rules();
    for (const line of this.table) for (const me of line) me.swap();
  }

  setState(newState: boolean[][]): void {
    for (let a = 0; a < this.table.length; a++) {
      for (let b = 0; b < this.table[a].length; b++) {
        this.table[a][b].setStatus(newState[a][b]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let a = 0; a < this.table.length; a++) {
      for (let b = 0; b < this.table[a].length; b++) {
        if (this.table[a][b].getStatus()) currentState[a][b] = true;
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.table[r][c].setStatus(this.table[r][c].getStatus() ? false : true);
  }
}
