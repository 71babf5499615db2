import { Cell } from './Cell';

// N NE E SE S SW W NW
const DOWN = [-1, -1, 0, 1, 1, 1, 0, -1];
const ACROSS = [0, 1, 1, 1, 0, -1, -1, -1];

export class LifeBoard {
  private squares: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.setUp(widthOrState, h);
    } else {
      this.setUp(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
  }

  private setUp(w: number, h: number) {
    for (let r = 0; r < h; r++) {
      this.squares.push([]);
      for (let c = 0; c < w; c++) this.squares[r].push(new Cell());
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (let s = 0; s < 8; s++) {
          const other = this.squares[r + DOWN[s]]?.[c + ACROSS[s]];
          if (other) this.squares[r][c].link(s, other);
        }
      }
    }
    // console.log("made it here");
  }

  nextGeneration(): void {
    for (const row of this.squares) for (const sq of row) sq.think();
    for (const row of this.squares) for (const sq of row) sq.move();
  }

  setState(newState: boolean[][]): void {
    this.squares.forEach((row, r) => row.forEach((sq, c) => sq.write(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.squares.forEach((row, r) => row.forEach((sq, c) => { currentState[r][c] = sq.read(); }));
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].write(!this.squares[r][c].read());
  }

  toString() {
    return this.squares.map((row) => row.map((sq) => (sq.read() ? 'O' : '.')).join('')).join('\n');
  }
}
