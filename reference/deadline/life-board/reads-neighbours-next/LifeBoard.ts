import { Cell } from './Cell';

export class LifeBoard {
  private petri: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.petri = LifeBoard.grow(widthOrState, h);
    } else {
      this.petri = LifeBoard.grow(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private static grow(w: number, h: number): Cell[][] {
    const dish = Array.from({ length: h }, () => Array.from({ length: w }, () => new Cell()));
    const at = (r: number, c: number) => (r >= 0 && r < h && c >= 0 && c < w ? dish[r][c] : null);
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        dish[r][c].fillSlots([
          at(r - 1, c), at(r - 1, c + 1), at(r, c + 1), at(r + 1, c + 1), // N NE E SE
          at(r + 1, c), at(r + 1, c - 1), at(r, c - 1), at(r - 1, c - 1), // S SW W NW
        ]);
      }
    }
    return dish;
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (const cell of this.petri.flat()) cell.workOutNextGen();
    for (const cell of this.petri.flat()) cell.rollOver();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (const r of this.petri.keys()) {
      for (const c of this.petri[r].keys()) this.petri[r][c].force(newState[r][c]);
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (const r of this.petri.keys()) {
      for (const c of this.petri[r].keys()) currentState[r][c] = this.petri[r][c].report();
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.petri[r][c].force(!this.petri[r][c].report();
  }
}
