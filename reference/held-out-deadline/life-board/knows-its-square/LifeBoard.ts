import { Cell } from './Cell';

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

  private setUp(across: number, down: number) {
    for (let r = 0; r < down; r++) {
      this.squares.push([]);
      for (let c = 0; c < across; c++) {
        this.squares[r].push(new Cell(r, c));
      }
    }
    for (const square of this.squares.flat()) {
      const r = square.getRow();
      const c = square.getCol();
      for (let i = Math.max(r - 1, 0); i <= Math.min(r + 1, down - 1); i++) {
        for (let j = Math.max(c - 1, 0); j <= Math.min(c + 1, across - 1); j++) {
          if (this.squares[i][j] != square) square.touch(this.squares[i][j]);
        }
      }
    }
  }

  nextGeneration(): void {
    const all = this.squares.flat();
    for (const square of all) square.lookAround();
    for (const square of all) square.grow();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) {
          this.squares[r][c].revive();
        }
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[r].length; c++) {
        currentState[r][c] = this.squares[r][c].isLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    const square = this.squares[r][c];
    if (square.isLiving()) square.kill();
    else square.revive();
  }
}
