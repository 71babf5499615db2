import { Cell } from './Cell';

/** The whole dish of organisms. */
export class LifeBoard {
  private dish: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.dish = LifeBoard.makeDish(widthOrState, h);
    } else {
      this.dish = LifeBoard.makeDish(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  /**
   * @param w columns
   * @param h rows
   * @returns dead cells that know their neighbors
   */
  private static makeDish(w: number, h: number): Cell[][] {
    const dish = new Array(h).fill(0).map(() => new Array(w).fill(0).map(() => new Cell()));
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let nr = r - 1; nr <= r + 1; nr++) {
          for (let nc = c - 1; nc <= c + 1; nc++) {
            if (nr in dish && nc in dish[nr] && dish[nr][nc] !== dish[r][c]) {
              dish[r][c].register(dish[nr][nc]);
            }
          }
        }
      }
    }
    return dish;
  }

  /** Runs one generation. */
  public nextGeneration(): void {
    this.dish.forEach((row) => row.forEach((cell) => cell.queue()));
    this.dish.forEach((row) => row.forEach((cell) => cell.dequeue()));
  }

  /** @param newState the states to load */
  public setState(newState: boolean[][]): void {
    this.dish.forEach((row, r) => row.forEach((cell, c) => cell.setAlive(newState[r][c])));
  }

  /** @param currentState receives the states */
  public getState(currentState: boolean[][]): void {
    currentState = this.dish.map((row) => row.map((cell) => cell.isAlive()));
  }

  /**
   * @param r row
   * @param c column
   */
  public toggleState(r: number, c: number): void {
    // TODO
  }
}
