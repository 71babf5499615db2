import { Cell } from './Cell';

export class LifeBoard {
  private rows: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') this.grow(widthOrState, h, null);
    else this.grow(widthOrState[0].length, widthOrState.length, widthOrState);
  }

  /* Each new cell pairs up with the ones that were made before it */
  private grow(w: number, h: number, seed: boolean[][] | null): void {
    for (let r = 0; r < h; r++) {
      this.rows.push([]);
      for (let c = 0; c < w; c++) {
        const fresh = new Cell(seed !== null && seed[r][c]);
        this.rows[r].push(fresh);
        if (c > 0) Cell.pair(fresh, this.rows[r][c - 1]);
        if (r > 0) Cell.pair(fresh, this.rows[r - 1][c]);
        if (r > 0 && c > 0) Cell.pair(fresh, this.rows[r - 1][c - 1]);
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.rows) {
      for (const cell of row) cell.ready();
    }
    for (const row of this.rows) {
      for (const cell of row) cell.go();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 1; r < this.rows.length; r++) {
      for (let c = 0; c < this.rows[r].length; c++) {
        this.rows[r][c].setLit(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.rows.length; r++) {
      for (let c = 0; c < this.rows[r].length; c++) {
        currentState[r][c] = this.rows[r][c].isLit();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.rows[r][c];
    cell.setLit(!cell.isLit());
  }
}
