import { Cell } from './Cell';

export class LifeBoard {
  private lights: Cell[][] = [];
  private across: number;
  private down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let given: boolean[][] | null = null;
    if (typeof widthOrState === 'number') {
      this.across = widthOrState;
      this.down = h;
    } else {
      given = widthOrState;
      this.across = given[0].length;
      this.down = given.length;
    }

    while (this.lights.length < this.down) {
      const row: Cell[] = [];
      while (row.length < this.across) {
        row.push(new Cell(given !== null && given[this.lights.length][row.length]));
      }
      this.lights.push(row);
    }

    let n = 0;
    while (n < this.across * this.down) {
      this.makeRing(Math.floor(n / this.across), n % this.across);
      n++;
    }
  }

  private makeRing(row: number, col: number): void {
    let a = row === 0 ? 0 : row - 1;
    while (a <= row + 1 && a < this.down) {
      let b = col === 0 ? 0 : col - 1;
      while (b <= col + 1 && b < this.across) {
        if (a !== row || b !== col) {
          this.lights[row][col].addToRing(this.lights[a][b]);
        }
        b++;
      }
      a++;
    }
  }

  nextGeneration(): void {
    const list = this.lights.flat();
    let n = 0;
    while (n < list.length) {
      list[n].chooseNext();
      n++;
    }
    while (n > 0) {
      n--;
      list[n].goToNext();
    }
  }

  setState(newState: boolean[][]): void {
    let row = 0;
    while (row < this.down) {
      let col = 0;
      while (col < this.across) {
        this.lights[row][col].setLit(newState[row][col]);
        col++;
      }
    }
  }

  getState(currentState: boolean[][]): void {
    let row = 0;
    while (row < this.down) {
      let col = 0;
      while (col < this.across) {
        currentState[row][col] = this.lights[row][col].isLit();
        col++;
      }
      row++;
    }
  }

  toggleState(r: number, c: number): void {
    const was = this.lights[r][c].isLit();
    this.lights[r][c].setLit(!was);
  }
}
