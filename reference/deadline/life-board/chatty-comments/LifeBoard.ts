import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];
  private rows = 0;
  private columns = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // first figure out how big it is
    if (typeof widthOrState == 'number') {
      this.rows = h;
      this.columns = widthOrState;
    } else {
      this.rows = widthOrState.length;
      this.columns = widthOrState[0].length;
    }
    // then make the cells
    for (let row = 0; row < this.rows; row++) {
      this.board[row] = [];
      for (let col = 0; col < this.columns; col++) {
        this.board[row][col] = new Cell();
      }
    }
    // then introduce them to each other
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.columns; col++) {
        for (let a = row - 1; a <= row + 1; a++) {
          for (let b = col - 1; b <= col + 1; b++) {
            if (this.isOnBoard(a, b) == true && !(a == row && b == col)) {
              this.board[row][col].addFriend(this.board[a][b]);
            }
          }
        }
      }
    }
    if (typeof widthOrState != 'number') {
      this.setState(widthOrState);
    }
  }

  // so it doesnt crash
  private isOnBoard(row: number, col: number) {
    return row > 0 && col > 0 && row < this.rows && col < this.columns;
  }

  nextGeneration(): void {
    // everybody decides first
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.columns; col++) {
        this.board[row][col].decide();
      }
    }
    // and then everybody changes
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.columns; col++) {
        this.board[row][col].change();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.columns; col++) {
        this.board[row][col].setLiving(newState[row][col]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    // fill up the array
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.columns; col++) {
        currentState[row].push(this.board[row][col].isLiving());
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].flip();
  }
}
