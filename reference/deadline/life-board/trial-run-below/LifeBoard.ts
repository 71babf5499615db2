import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];
  private w = 0;
  private h = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState == 'object') {
      this.h = widthOrState.length;
      this.w = widthOrState[0].length;
    } else {
      this.h = h;
      this.w = widthOrState;
    }
    for (let i = 0; i < this.h; i++) {
      let temp = [];
      for (let j = 0; j < this.w; j++) temp.push(new Cell());
      this.board.push(temp);
    }
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) {
        this.tryAdd(i, j, i - 1, j - 1);
        this.tryAdd(i, j, i - 1, j);
        this.tryAdd(i, j, i - 1, j + 1);
        this.tryAdd(i, j, i, j - 1);
        this.tryAdd(i, j, i, j + 1);
        this.tryAdd(i, j, i + 1, j - 1);
        this.tryAdd(i, j, i + 1, j);
        this.tryAdd(i, j, i + 1, j + 1);
      }
    }
    if (typeof widthOrState == 'object') this.setState(widthOrState);
  }

  tryAdd(i: number, j: number, i2: number, j2: number) {
    if (i2 < 0 || i2 > this.h - 1) return;
    if (j2 < 0 || j2 > this.w - 1) return;
    // console.log(i, j, i2, j2);
    this.board[i][j].add(this.board[i2][j2]);
  }

  nextGeneration(): void {
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.board[i][j].rules();
    for (let i = 0; i < this.h; i++) for (let j = 0; j < this.w; j++) this.board[i][j].swap();
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.h; i++) {
      for (let j = 0; j < this.w; j++) this.board[i][j].set(newState[i][j]);
    }
  }

  getState(currentState: boolean[][]) {
    let answer: boolean[][] = [];
    for (let i = 0; i < this.h; i++) {
      answer.push([]);
      for (let j = 0; j < this.w; j++) answer[i][j] = this.board[i][j].alive();
    }
    return answer;
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].flip();
  }
}

// blinker
let test = new LifeBoard([[0, 0, 0], [1, 1, 1], [0, 0, 0]]);
test.nextGeneration();
