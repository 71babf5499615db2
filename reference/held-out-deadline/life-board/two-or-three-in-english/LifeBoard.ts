import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // work out which constructor we are in
    if (typeof widthOrState == 'number') {
      this.setUp(widthOrState, h);
    } else {
      this.setUp(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private setUp(w: number, h: number) {
    // first make all the cells
    for (let r = 0; r < h; r++) {
      let row = [];
      for (let c = 0; c < w; c++) {
        row.push(new Cell(r, c));
      }
      this.board.push(row);
    }
    // now they can meet each other
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        this.board[r][c].findFriends(this.board);
      }
    }
  }

  nextGeneration(): void {
    // everyone decides first
    for (let row of this.board) {
      for (let cell of row) {
        cell.decide();
      }
    }
    // then everyone changes
    for (let row of this.board) {
      for (let cell of row) {
        cell.change();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.board[r][c].setState(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[r].length; c++) {
        currentState[r][c] = this.board[r][c].getState();
      }
    }
  }

  toggleState(r: number, c: number): void {
    // alive becomes dead and dead becomes alive
    let old = this.board[r][c].getState();
    this.board[r][c].setState(!old);
  }
}
