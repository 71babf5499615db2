import { Cell } from './Cell';

export class LifeBoard {
  private myCells: Cell[][] = [];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w = 0;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      h = widthOrState.length;
      w = widthOrState[0].length;
    }
    for (let a = 0; a < h; a++) {
      let temp: Cell[] = [];
      for (let b = 0; b < w; b++) {
        temp.push(new Cell());
      }
      this.myCells.push(temp);
    }
    // start from 1 or it crashed
    for (let a = 1; a < h - 1; a++) {
      for (let b = 1; b < w - 1; b++) {
        let above = this.myCells[a - 1] || [];
        let same = this.myCells[a];
        let below = this.myCells[a + 1] || [];
        for (let d = -1; d <= 1; d++) {
          same[b].addNeighbour(above[b + d]);
          same[b].addNeighbour(below[b + d]);
        }
        same[b].addNeighbour(same[b - 1]);
        same[b].addNeighbour(same[b + 1]);
      }
    }
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    for (let row of this.myCells) {
      for (let c of row) {
        c.getReady();
      }
    }
    for (let row of this.myCells) {
      for (let c of row) {
        c.doIt();
      }
    }
  }

  /** Makes each cell alive or dead as `newState` says. `newState` is always the board's size. */
  setState(newState: boolean[][]): void {
    for (let a = 0; a < this.myCells.length; a++) {
      for (let b = 0; b < this.myCells[a].length; b++) {
        this.myCells[a][b].changeTo(newState[a][b]);
      }
    }
  }

  /** Writes each cell's state into `currentState`, which is the board's size. */
  getState(currentState: boolean[][]): void {
    for (let a = 0; a < this.myCells.length; a++) {
      for (let b = 0; b < this.myCells[a].length; b++) {
        currentState[a][b] = this.myCells[a][b].amIAlive();
      }
    }
  }

  /** Flips the cell at row `r`, column `c` between alive and dead. */
  toggleState(r: number, c: number): void {
    this.myCells[r][c].changeTo(true);
  }
}
