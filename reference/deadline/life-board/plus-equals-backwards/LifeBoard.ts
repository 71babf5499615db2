import { Cell } from './Cell';

export class LifeBoard {
  private squares: Array<Array<Cell>> = [];
  private across = 0;
  private down = 0;

  /** Makes a board `w` columns wide and `h` rows high, with every cell dead. */
  constructor(w: number, h: number);
  /** Makes a board with the same rows and columns as `state`, alive where `state` is true. */
  constructor(state: boolean[][]);
  // TypeScript gives both forms one body. `typeof widthOrState` tells you which was called.
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.across = widthOrState;
      this.down = h;
    } else {
      this.across = widthOrState[0].length;
      this.down = widthOrState.length;
    }
    this.build();
  }

  private build(): void {
    while (this.squares.length < this.down) {
      const row: Array<Cell> = [];
      while (row.length < this.across) {
        row.push(new Cell());
      }
      this.squares.push(row);
    }
    let n = 0;
    while (n < this.across * this.down) {
      const r = Math.floor(n / this.across);
      const c = n % this.across;
      let k = 0;
      while (k < 9) {
        const r2 = r + Math.floor(k / 3) - 1;
        const c2 = c + (k % 3) - 1;
        if (k !== 4 && r2 >= 0 && r2 < this.down && c2 >= 0 && c2 < this.across) {
          this.squares[r][c].addTouching(this.squares[r2][c2]);
        }
        k++;
      }
      n++;
    }
  }

  nextGeneration(): void {
    const all = this.squares.flat();
    let n = 0;
    while (n < all.length) all[n++].planAhead();
    n = 0;
    while (n < all.length) all[n++].moveOn();
  }

  setState(newState: boolean[][]): void {
    let r = 0;
    while (r < this.down) {
      let c = 0;
      while (c < this.across) {
        this.squares[r][c].setOn(newState[r][c]);
        c++;
      }
      r++;
    }
  }

  getState(currentState: boolean[][]): void {
    let r = 0;
    while (r < this.down) {
      let c = 0;
      while (c < this.across) {
        currentState[r][c] = this.squares[r][c].getOn();
        c++;
      }
      r++;
    }
  }

  toggleState(r: number, c: number): void {
    this.squares[r][c].setOn(!this.squares[
  }
}
