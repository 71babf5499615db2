import { Cell } from './Cell';

export class LifeBoard {
  squares: Cell[][] = [];
  w: number;
  h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;
    this.h = typeof widthOrState === 'number' ? h : widthOrState.length;
    while (this.squares.length < this.h) {
      const row: Cell[] = [];
      while (row.length < this.w) row.push(new Cell());
      this.squares.push(row);
    }
    for (let y = 0; y < this.h; y++) {
      for (let x = 0; x < this.w; x++) {
        this.squares[y][x].setAdjacent(this.adjacentTo(x, y));
      }
    }
    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  private adjacentTo(x: number, y: number): Cell[] {
    const xs = [-1, 0, 1, 1, 1, 0, -1, -1];
    const ys = [-1, -1, -1, 0, 1, 1, 1, 0];
    const out: Cell[] = [];
    for (let k = 0; k < 8; k++) {
      const nx = x + xs[k], ny = y + ys[k];
      if (nx >= 0 && nx < this.w && ny >= 0 && ny < this.h) out.push(this.squares[ny][nx]);
    }
    return out;
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.squares.forEach(row => row.forEach(s => s.applyRules()));
    this.squares.forEach(row => row.forEach(s => s.tick()));
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.h; y++)
      for (let x = 0; x < this.w; x++) this.squares[y][x].setLiving(newState[y][x]);
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.h; y++)
      for (let x = 0; x < this.w; x++) currentState[y][x] = this.squares[y][x].getLiving();
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const s = this.squares[r][c];
    s.setLiving(!s.getLiving());
  }
}
