import { Cell } from './Cell';

const OFFSETS = [
  [-1, -1], // up left
  [-1, 0], // up
  [-1, 1], // up right
  [0, -1], // left
  [0, 1], // right
  [1, 0], // down
  [1, 1], // down right
];

export class LifeBoard {
  private board: Cell[][] = [];
  private h: number;
  private w: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    this.h = typeof widthOrState === 'number' ? h : widthOrState.length;
    this.w = typeof widthOrState === 'number' ? widthOrState : widthOrState[0].length;

    for (let r = 0; r < this.h; r++) {
      const row = [];
      for (let c = 0; c < this.w; c++) row.push(new Cell());
      this.board.push(row);
    }

    for (let r = 0; r < this.h; r++) {
      for (let c = 0; c < this.w; c++) {
        for (const [dr, dc] of OFFSETS) {
          const nr = r + dr;
          const nc = c + dc;
          if (nr < 0 || nr >= this.h) continue;
          if (nc < 0 || nc >= this.w) continue;
          this.board[r][c].addNbr(this.board[nr][nc]);
        }
      }
    }

    if (typeof widthOrState !== 'number') this.setState(widthOrState);
  }

  nextGeneration(): void {
    this.board.forEach(row => row.forEach(cell => cell.phaseOne()));
    this.board.forEach(row => row.forEach(cell => cell.phaseTwo()));
  }

  setState(newState: boolean[][]): void {
    this.board.forEach((row, r) => row.forEach((cell, c) => cell.write(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.board.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.read())));
  }

  toggleState(r: number, c: number): void {
    this.board[r][c].write(!this.board[r][c].read());
  }

  // glider goes weird, printing to see why
  toString(): string {
    let out = '';
    for (const row of this.board) {
      out += row.map(cell => cell.read() ? '#' :
    }
    return out;
  }
}
