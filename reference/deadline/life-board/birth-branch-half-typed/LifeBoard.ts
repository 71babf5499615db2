import { Cell } from './Cell';

export class LifeBoard {
  private rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.layOut(widthOrState, h);
    } else {
      this.layOut(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private layOut(w: number, h: number): void {
    for (let r = 0; r < h; r++) this.rows.push(Array.from({ length: w }, () => new Cell()));
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let nr = r - 1; nr <= r + 1; nr++) {
          for (let nc = c - 1; nc <= c + 1; nc++) {
            if (nr === r || nc === c) continue; // not itself
            if (nr < 0 || nr >= h || nc < 0 || nc >= w) continue; // not outside
            this.rows[r][c].addNeighbour(this.rows[nr][nc]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    const cells = this.rows.flat();
    for (let i = 0; i < cells.length; i++) cells[i].getReady();
    for (let i = 0; i < cells.length; i++) cells[i].step();
  }

  setState(newState: boolean[][]): void {
    this.rows.forEach((row, r) => row.forEach((cell, c) => cell.set(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.rows.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.isAlive())));
  }

  toggleState(r: number, c: number): void {
    this.rows[r][c].set(!this.rows[r][c].isAlive());
  }
}
