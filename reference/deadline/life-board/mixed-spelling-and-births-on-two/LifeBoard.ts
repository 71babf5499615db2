import { Cell } from './Cell';

export class LifeBoard {
  private squares: Cell[][] = [];
  private across: number;
  private down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const gotArray = typeof widthOrState !== 'number';
    this.across = gotArray ? widthOrState[0].length : widthOrState;
    this.down = gotArray ? widthOrState.length : h;

    for (let r = 0; r < this.down; r++) {
      const row = [];
      for (let c = 0; c < this.across; c++) {
        row.push(new Cell(gotArray ? widthOrState[r][c] : false));
      }
      this.squares.push(row);
    }

    for (let r = 0; r < this.down; r++) {
      for (let c = 0; c < this.across; c++) {
        // 0..8 goes over the 3x3 square and 4 is the middle
        for (let k = 0; k < 9; k++) {
          const r2 = r + Math.floor(k / 3) - 1;
          const c2 = c + (k % 3) - 1;
          if (k === 4 || r2 < 0 || c2 < 0 || r2 >= this.down || c2 >= this.across) continue;
          this.squares[r][c].addNeighbor(this.squares[r2][c2]);
        }
      }
    }
  }

  private nth(n: number): Cell {
    return this.squares[Math.floor(n / this.across)][n % this.across];
  }

  nextGeneration(): void {
    const total = this.across * this.down;
    for (let n = 0; n < total; n++) this.nth(n).rules();
    for (let n = 0; n < total; n++) this.nth(n).swap();
  }

  setState(newState: boolean[][]): void {
    newState.flat().forEach((value, n) => this.nth(n).setStatus(value));
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.down; r++) {
      for (let c = 0; c < this.across; c++) {
        currentState[r][c] = this.squares[r][c].getStatus();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].setStatus(!this.squares[r][c].getStatus());
  }
}
