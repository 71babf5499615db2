import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(a: any, b?: any) {
    if (b === undefined) {
      this.makeCells(a[0].length, a.length);
      this.setState(a);
    }
    else {
      this.makeCells(a, b);
    }
    this.hookUp();
  }

  private makeCells(across: number, down: number) {
    for (let y = 0; y < down; y++) {
      this.board[y] = [];
      for (let x = 0; x < across; x++) {
        this.board[y][x] = new Cell("(" + y + "," + x + ")");
      }
    }
  }

  private exists(y: number, x: number) {
    if (y < 0 || x < 0) return false;
    if (y >= this.board.length || x >= this.board[0].length) return false;
    return true;
  }

  private hookUp() {
    const dy = [-1, -1, -1, 0, 0, 1, 1, 1];
    const dx = [-1, 0, 1, -1, 1, -1, 0, 1];
    for (let y = 0; y < this.board.length; y++) {
      for (let x = 0; x < this.board[0].length; x++) {
        for (let k = 0; k < 8; k++) {
          if (this.exists(y + dy[k], x + dx[k])) {
            this.board[y][x].attach(this.board[y + dy[k]][x + dx[k]]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const line of this.board) for (const c of line) c.lookAround();
    for (const line of this.board) for (const c of line) c.moveOn();
  }

  setState(newState: boolean[][]): void {
    for (let y = 0; y < this.board.length; y++) {
      for (let x = 0; x < this.board[0].length; x++) {
        this.board[y][x].write(newState[y][x]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let y = 0; y < this.board.length; y++) {
      for (let x = 0; x < this.board[0].length; x++) {
        currentState[y][x] = this.board[y][x].read();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].write(!this.board[r][c].read());
  }
}
