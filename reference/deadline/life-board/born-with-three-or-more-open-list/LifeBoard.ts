import { Cell } from './Cell';

export class LifeBoard {
  private board: Cell[][];

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.board = this.makeBoard(widthOrState, h);
    } else {
      this.board = this.makeBoard(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private makeBoard(w: number, h: number): Cell[][] {
    const b: Cell[][] = [];
    while (b.length < h) {
      const line: Cell[] = [];
      while (line.length < w) line.push(new Cell());
      b.push(line);
    }
    const dirs = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (const d of dirs) {
          if (b[r + d[0]] !== undefined && b[r + d[0]][c + d[1]] !== undefined) {
            b[r][c].neighbours.push(b[r + d[0]][c + d[1]]);
          }
        }
      }
    }
    return b;
  }

  nextGeneration(): void {
    for (const cell of this.board.flat()) cell.workOutNext();
    for (const cell of this.board.flat()) cell.goToNext();
  }

  setState(newState: boolean[][]): void {
    newState.forEach((line, r) => line.forEach((v, c) => this.board[r][c].set(v)));
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.board.length; r++) {
      for (let c = 0; c < this.board[0].length; c++) {
        currentState[r][c] = this.board[r][c].isAlive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].set(!this.board[r][c].isAlive());
  }
}
