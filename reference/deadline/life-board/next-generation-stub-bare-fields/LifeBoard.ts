import { Cell } from './Cell';

// sorry ran out of time, everything but nextGeneration should work
export class LifeBoard {
  private theBoard: Cell[][] = [];
  numRows: number;
  numCols: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.numRows = h;
    if (typeof widthOrState === 'number') {
      this.numCols = widthOrState;
    } else {
      this.numRows = widthOrState.length;
      this.numCols = widthOrState[0].length;
    }
    for (let r = 0; r < this.numRows; r++) {
      this.theBoard.push([]);
      for (let c = 0; c < this.numCols; c++) {
        this.theBoard[r].push(new Cell(typeof widthOrState === 'number' ? false : widthOrState[r][c]));
      }
    }
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        for (let r2 = r - 1; r2 < r + 2; r2++) {
          for (let c2 = c - 1; c2 < c + 2; c2++) {
            if (r2 === r && c2 === c) continue;
            if (r2 === -1 || c2 === -1 || r2 === this.numRows || c2 === this.numCols) continue;
            this.theBoard[r][c].addNeighbour(this.theBoard[r2][c2]);
          }
        }
      }
    }
  }

  /** Moves every cell on by one generation, all at once. */
  nextGeneration(): void {
    throw new Error('Not implemented');
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        this.theBoard[r][c].setAlive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        currentState[r][c] = this.theBoard[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const was = this.theBoard[r][c].isAlive();
    this.theBoard[r][c].setAlive(!was);
  }
}
