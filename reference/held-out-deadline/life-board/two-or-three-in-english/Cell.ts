// A cell for the game of life
export class Cell {
  private state: boolean = false; // true means alive
  private nextState: boolean = false; // what it will be
  private friends: Cell[] = []; // the cells touching this one
  private myRow: number;
  private myCol: number;

  constructor(row: number, col: number) {
    this.myRow = row;
    this.myCol = col;
  }

  // look around the board and remember who is next to me
  findFriends(board: Cell[][]) {
    for (let r = this.myRow - 1; r <= this.myRow + 1; r++) {
      for (let c = this.myCol - 1; c <= this.myCol + 1; c++) {
        // make sure it is really on the board
        if (r >= 0 && r < board.length && c >= 0 && c < board[0].length) {
          // I am not my own friend
          if (board[r][c] != this) {
            this.friends.push(board[r][c]);
          }
        }
      }
    }
  }

  getState() {
    return this.state;
  }

  setState(s: boolean) {
    this.state = s;
  }

  // the rules!
  decide() {
    let count = 0;
    for (let f of this.friends) {
      if (f.getState()) {
        count++;
      }
    }
    if (this.state) {
      // stays alive with 2 or 3
      if (count == 2 || 3) {
        this.nextState = true;
      } else {
        this.nextState = false;
      }
    } else {
      // comes alive with 3
      this.nextState = count == 3;
    }
  }

  change() {
    this.state = this.nextState;
  }
}
