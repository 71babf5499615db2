import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'number') {
      this.setup(widthOrState, h);
    } else {
      this.setup(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  // both constructors use this
  private setup(numRows: number, numCols: number) {
    for (let i = 0; i < numRows; i++) {
      let temp = [];
      for (let j = 0; j < numCols; j++) temp.push(new Cell());
      this.board.push(temp);
    }
    // now introduce everybody
    for (let i = 0; i < numRows; i++) {
      for (let j = 0; j < numCols; j++) {
        for (let di of [-1, 0, 1]) {
          for (let dj of [-1, 0, 1]) {
            if ((di != 0 || dj != 0) && this.exists(i + di, j + dj)) {
              this.board[i][j].addFriend(this.board[i + di][j + dj]);
            }
          }
        }
      }
    }
  }

  private exists(i: number, j: number) {
    return i >= 0 && j >= 0 && i < this.board.length && j < this.board[0].length;
  }

  nextGeneration(): void {
    // two loops so they all change at the same time!!
    for (let row of this.board) {
      for (let cell of row) {
        cell.figureOutNext();
      }
      for (let cell of row) {
        cell.becomeNext();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.board.length; i++)
      for (let j = 0; j < this.board[i].length; j++) this.board[i][j].setState(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.board.length; i++)
      for (let j = 0; j < this.board[i].length; j++) currentState[i][j] = this.board[i][j].getState();
  }

  toggleState(r: number, c: number): void {
    let old = this.board[r][c].getState();
    this.board[r][c].setState(!old);
  }
}
