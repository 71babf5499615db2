import { Cell } from './Cell';

export class LifeBoard {
  private myBoard: Cell[][] = [];
  private width: number;
  private height: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    // find the size
    if (typeof widthOrState === 'number') {
      this.width = widthOrState;
      this.height = h;
    } else {
      this.width = widthOrState[0].length;
      this.height = widthOrState.length;
    }
    // make the cells
    for (var i = 0; i < this.height; i++) {
      this.myBoard.push([]);
      for (var j = 0; j < this.width; j++) {
        this.myBoard[i].push(new Cell());
      }
    }
    // connect the cells
    for (var i = 0; i < this.height; i++) {
      for (var j = 0; j < this.width; j++) {
        this.connect(i, j);
      }
    }
    // copy the state if there is one
    if (typeof widthOrState !== 'number') {
      this.setState(widthOrState);
    }
  }

  private inBounds(row: number, col: number) {
    if (row < 0 || row >= this.height) return false;
    if (col < 0 || col > this.width) return false;
    return true;
  }

  private connect(row: number, col: number) {
    var rowMoves = [-1, -1, -1, 0, 0, 1, 1, 1];
    var colMoves = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (var k = 0; k < 8; k++) {
      if (this.inBounds(row + rowMoves[k], col + colMoves[k])) {
        this.myBoard[row][col].addCell(this.myBoard[row + rowMoves[k]][col + colMoves[k]]);
      }
    }
  }

  nextGeneration(): void {
    // first check
    for (var i = 0; i < this.height; i++)
      for (var j = 0; j < this.width; j++) this.myBoard[i][j].checkRules();
    // then change
    for (var i = 0; i < this.height; i++)
      for (var j = 0; j < this.width; j++) this.myBoard[i][j].change();
  }

  setState(newState: boolean[][]): void {
    for (var i = 0; i < this.height; i++)
      for (var j = 0; j < this.width; j++) this.myBoard[i][j].setAlive(newState[i][j]);
  }

  getState(currentState: boolean[][]): void {
    for (var i = 0; i < this.height; i++)
      for (var j = 0; j < this.width; j++) currentState[i][j] = this.myBoard[i][j].getAlive();
  }

  toggleState(r: number, c: number): void {
    this.myBoard[r][c].setAlive(!this.myBoard[r][c].getAlive());
  }
}
