import { Cell } from './Cell';

export class LifeBoard {
  private cells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.helper(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    } else {
      this.helper(widthOrState, h);
    }
  }

  private helper(w: number, h: number) {
    for (let r = 0; r < h; r++) {
      this.cells.push([]);
      for (let c = 0; c < w; c++) {
        this.cells[r].push(new Cell(r + ',' + c));
      }
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        const me = this.cells[r][c];
        this.tryAdd(me, r - 1, c - 1); // up left
        this.tryAdd(me, r - 1, c); // up
        this.tryAdd(me, r - 1, c + 1); // up right
        this.tryAdd(me, r, c - 1); // left
        this.tryAdd(me, r, c + 1); // right
        this.tryAdd(me, r + 1, c - 1); // down left
        this.tryAdd(me, r + 1, c); // down
        this.tryAdd(me, r + 1, c - 1); // down right
      }
    }
  }

  private tryAdd(me: Cell, r: number, c: number) {
    if (r < 0 || c < 0) return;
    if (r >= this.cells.length || c >= this.cells[0].length) return;
    me.newFriend(this.cells[r][c]);
  }

  nextGeneration(): void {
    this.cells.forEach((r) => r.forEach((c) => c.getReady()));
    this.cells.forEach((r) => r.forEach((c) => c.go()));
  }

  setState(newState: boolean[][]): void {
    this.cells.forEach((row, r) => row.forEach((cell, c) => cell.makeAlive(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.cells.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.amIAlive())));
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].makeAlive(!this.cells[r][c].amIAlive());
  }
}
