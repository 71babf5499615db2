import { Cell } from './Cell';

export class LifeBoard {
  private allCells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.makeBoard(widthOrState, h);
    } else {
      throw new Error('Not implemented');
    }
  }

  private makeBoard(w: number, h: number) {
    for (let index = 0; index < h; index++) {
      this.allCells[index] = [];
      for (let index2 = 0; index2 < w; index2++) {
        this.allCells[index][index2] = new Cell();
      }
    }
    const moves = [
      { up: 1, side: 0 }, { up: -1, side: 0 }, { up: 0, side: 1 }, { up: 0, side: -1 },
      { up: 1, side: 1 }, { up: 1, side: -1 }, { up: -1, side: 1 }, { up: -1, side: -1 },
    ];
    for (let index = 0; index < h; index++) {
      for (let index2 = 0; index2 < w; index2++) {
        for (const move of moves) {
          const newRow = index - move.up;
          const newCol = index2 + move.side;
          if (newRow !== -1 && newRow !== h && newCol !== -1 && newCol !== w) {
            this.allCells[index][index2].newNeighbour(this.allCells[newRow][newCol]);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    this.allCells.forEach((element) => {
      element.forEach((element2) => element2.getReady());
    });
    this.allCells.forEach((element) => {
      element.forEach((element2) => element2.goNext());
    });
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let index = 0; index < newState.length; index++) {
      for (let index2 = 0; index2 < newState[index].length; index2++) {
        this.allCells[index][index2].changeTo(newState[index][index2]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let index = 0; index < currentState.length; index++) {
      for (let index2 = 0; index2 < currentState[index].length; index2++) {
        currentState[index][index2] = this.allCells[index][index2].checkAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.allCells[r][c].toggle();
  }
}
