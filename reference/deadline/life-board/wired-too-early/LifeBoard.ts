import { Cell } from './Cell';

export class LifeBoard {
  private dish: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    const sized = typeof widthOrState === 'number';
    const rowCount = sized ? h : widthOrState.length;
    const colCount = sized ? widthOrState : widthOrState[0].length;

    for (let r = 0; r < rowCount; r++) {
      this.dish[r] = [];
      for (let c = 0; c < colCount; c++) {
        this.dish[r][c] = new Cell();
        this.introduceAll(r, c);
      }
    }

    if (!sized) {
      this.setState(widthOrState);
    }
  }

  private introduceAll(r: number, c: number): void {
    for (let y = r - 1; y <= r + 1; y++) {
      for (let x = c - 1; x <= c + 1; x++) {
        if (y !== r || x !== c) {
          this.dish[r][c].introduce(this.dish[y]?.[x]);
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    const organisms = this.dish.flat();
    for (const o of organisms) o.sense();
    for (const o of organisms) o.evolve();
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.dish.length; r++) {
      for (let c = 0; c < this.dish[r].length; c++) {
        this.dish[r][c].setBreathing(newState[r][c]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.dish.length; r++) {
      for (let c = 0; c < this.dish[r].length; c++) {
        this.dish[r][c].setBreathing(currentState[r][c]);
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    const o = this.dish[r][c];
    o.setBreathing(!o.isBreathing());
  }
}
