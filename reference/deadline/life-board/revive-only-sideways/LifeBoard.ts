import { Cell } from './Cell';

export class LifeBoard {
  private readonly squares: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.setUp(widthOrState, h);
    } else {
      this.setUp(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  nextGeneration(): void {
    for (const square of this.squares.flat()) {
      square.planAhead();
    }
    for (const square of this.squares.flat()) {
      square.moveOn();
    }
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) {
        if (newState[r][c]) square.revive();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) {
        currentState[r][c] = square.live();
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.squares[r][c].live()) {
      this.squares[r][c].kill();
    } else {
      this.squares[r][c].revive();
    }
  }

  // ---- helpers ----

  private setUp(rowCount: number, colCount: number): void {
    while (this.squares.length < rowCount) {
      const row: Cell[] = [];
      while (row.length < colCount) {
        row.push(new Cell());
      }
      this.squares.push(row);
    }
    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) {
        for (const i of [r - 1, r, r + 1]) {
          for (const j of [c - 1, c, c + 1]) {
            if (this.inBounds(i, j) && this.squares[i][j] !== square) {
              square.meet(this.squares[i][j]);
            }
          }
        }
      }
    }
  }

  private inBounds(r: number, c: number): boolean {
    return r >= 0 && c >= 0 && r < this.squares.length && c < this.squares[0].length;
  }
}
