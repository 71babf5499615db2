import { Cell } from './Cell';

export class LifeBoard {
  private theBoard: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.setUp(widthOrState, h);
    }
    if (typeof widthOrState == 'object') {
      this.setUp(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private setUp(w: number, h: number) {
    let b: Cell[][] = [];
    for (let r = 0; r < h; r++) {
      b[r] = [];
      for (let c = 0; c < w; c++) {
        b[r][c] = new Cell();
      }
    }

    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        let n: Cell[] = [];
        if (h == 1 || w == 1) {
          // SKINNY BOARD
          if (c > 0) n.push(b[r][c-1]);
          if (c < w-1) n.push(b[r][c+1]);
          if (r > 0) n.push(b[r-1][c]);
          if (r < h-1) n.push(b[r+1][c]);
        } else if (r == 0 && c == 0) {
          // TOP LEFT CORNER
          n = [b[r][c+1], b[r+1][c], b[r+1][c+1]];
        } else if (r == 0 && c == w-1) {
          // TOP RIGHT CORNER
          n = [b[r][c-1], b[r+1][c], b[r+1][c-1]];
        } else if (r == h-1 && c == 0) {
          // BOTTOM LEFT CORNER
          n = [b[r][c+1], b[r-1][c], b[r-1][c+1]];
        } else if (r == h-1 && c == w-1) {
          // BOTTOM RIGHT CORNER
          n = [b[r][c-1], b[r-1][c], b[r-1][c-1]];
        } else if (r == 0) {
          // TOP EDGE
          n = [b[r][c-1], b[r][c+1], b[r+1][c-1], b[r+1][c], b[r+1][c+1]];
        } else if (r == h-1) {
          // BOTTOM EDGE
          n = [b[r][c-1], b[r][c+1], b[r-1][c-1], b[r-1][c], b[r-1][c-1]];
        } else if (c == 0) {
          // LEFT EDGE
          n = [b[r-1][c], b[r+1][c], b[r-1][c+1], b[r][c+1], b[r+1][c+1]];
        } else if (c == w-1) {
          // RIGHT EDGE
          n = [b[r-1][c], b[r+1][c], b[r-1][c-1], b[r][c-1], b[r+1][c-1]];
        } else {
          // MIDDLE
          n = [b[r-1][c-1], b[r-1][c], b[r-1][c+1], b[r][c-1], b[r][c+1], b[r+1][c-1], b[r+1][c], b[r+1][c+1]];
        }
        b[r][c].setMyNeighbors(n);
      }
    }
    this.theBoard = b;
  }

  nextGeneration(): void {
    for (let r = 0; r < this.theBoard.length; r++) {
      for (let c = 0; c < this.theBoard[0].length; c++) {
        this.theBoard[r][c].figureOutNextRound();
      }
    }
    for (let r = 0; r < this.theBoard.length; r++) {
      for (let c = 0; c < this.theBoard[0].length; c++) {
        this.theBoard[r][c].startNextRound();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.theBoard.length; r++) {
      for (let c = 0; c < this.theBoard[0].length; c++) {
        this.theBoard[r][c].setAliveNow(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.theBoard.length; r++) {
      for (let c = 0; c < this.theBoard[0].length; c++) {
        currentState[r][c] = this.theBoard[r][c].getAliveNow();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let x = this.theBoard[r][c].getAliveNow();
    x = !x;
    this.theBoard[r][c].setAliveNow(x);
  }
}
