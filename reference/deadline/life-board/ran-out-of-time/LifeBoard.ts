import { Cell } from './Cell';

export class LifeBoard {
  private myCells: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w = 0;
    if (typeof widthOrState === 'number') {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }

    for (let r = 0; r < h; r++) {
      let temp = [];
      for (let c = 0; c < w; c++) {
        temp.push(new Cell(r, c));
      }
      this.myCells.push(temp);
    }

    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        this.tryAdd(r, c, r - 1, c - 1);
        this.tryAdd(r, c, r - 1, c);
        this.tryAdd(r, c, r - 1, c + 1);
        this.tryAdd(r, c, r, c - 1);
        this.tryAdd(r, c, r, c + 1);
        this.tryAdd(r, c, r + 1, c - 1);
        this.tryAdd(r, c, r + 1, c);
        this.tryAdd(r, c, r + 1, c + 1);
      }
    }

    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private tryAdd(r: number, c: number, r2: number, c2: number): void {
    if (this.myCells[r2] !== undefined && this.myCells[r2][c2] !== undefined) {
      this.myCells[r][c].addNeighbor(this.myCells[r2][c2]);
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    throw new Error('Not implemented');
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[0].length; c++) {
        this.myCells[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[0].length; c++) {
        currentState[r][c] = this.myCells[r][c].isAlive();
        //console.log(r, c, currentState[r][c]);
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.myCells[r][c].isAlive()) {
      this.myCells[r][c].setAlive(false);
    } else {
      this.myCells[r][c].setAlive(true);
    }
  }
}
