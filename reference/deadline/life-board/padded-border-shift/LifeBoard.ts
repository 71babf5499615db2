import { Cell } from './Cell';

export class LifeBoard {
  // has an extra ring of dead cells round the outside so everyone has 8
  private g: Cell[][] = [];
  private w: number;
  private h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const sized = typeof widthOrState === 'number';
    this.w = sized ? widthOrState : widthOrState[0].length;
    this.h = sized ? h : widthOrState.length;
    for (let r = 0; r < this.h + 2; r++) {
      this.g.push([]);
      for (let c = 0; c < this.w + 2; c++) this.g[r].push(new Cell());
    }
    const g = this.g;
    this.forReal((r, c) => g[r][c].watch([
      g[r - 1][c - 1], g[r - 1][c], g[r - 1][c + 1],
      g[r][c - 1], g[r][c + 1],
      g[r + 1][c - 1], g[r + 1][c], g[r + 1][c + 1],
    ]));
    if (!sized) this.setState(widthOrState);
  }

  private forReal(f: (r: number, c: number) => void): void {
    for (let r = 1; r <= this.h; r++) {
      for (let c = 1; c <= this.w; c++) f(r, c);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.forReal((r, c) => this.g[r][c].forecast());
    this.forReal((r, c) => this.g[r][c].age());
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    this.forReal((r, c) => this.g[r][c].makeAlive(newState[r - 1][c - 1]));
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    this.forReal((r, c) => (currentState[r - 1][c - 1] = this.g[r][c].isAlive()));
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const cell = this.g[r][c];
    cell.makeAlive(!cell.isAlive());
  }
}
