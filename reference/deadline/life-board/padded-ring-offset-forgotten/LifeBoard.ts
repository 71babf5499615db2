import { Cell } from './Cell';

/*
 * The array has one extra dead cell on every side, so every real cell
 * has exactly eight neighbours and there are no special cases.
 */
export class LifeBoard {
  private readonly padded: Cell[][] = [];
  private readonly w: number;
  private readonly h: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    this.w = typeof source === 'number' ? source : source[0].length;
    this.h = typeof source === 'number' ? h : source.length;

    const p = this.padded;
    for (let i = 0; i < this.h + 2; i++) {
      p[i] = [];
      for (let j = 0; j < this.w + 2; j++) p[i][j] = new Cell();
    }
    this.visit((i, j) =>
      p[i][j].setHood([
        p[i - 1][j - 1], p[i - 1][j], p[i - 1][j + 1],
        p[i][j - 1], p[i][j + 1],
        p[i + 1][j - 1], p[i + 1][j], p[i + 1][j + 1],
      ]),
    );

    if (typeof source !== 'number') this.setState(source);
  }

  /* Runs the action on the real cells only. */
  private visit(action: (i: number, j: number) => void): void {
    for (let i = 1; i <= this.h; i++) {
      for (let j = 1; j <= this.w; j++) action(i, j);
    }
  }

  nextGeneration(): void {
    this.visit((i, j) => this.padded[i][j].phaseOne());
    this.visit((i, j) => this.padded[i][j].phaseTwo());
  }

  setState(newState: boolean[][]): void {
    this.visit((i, j) => this.padded[i][j].setOccupied(newState[i - 1][j - 1]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((i, j) => {
      currentState[i - 1][j - 1] = this.padded[i][j].isOccupied();
    });
  }

  toggleState(r: number, c: number): void {
    const cell = this.padded[r][c];
    cell.setOccupied(!cell.isOccupied());
  }
}
