import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];
  private across: number;
  private down: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    this.across = input instanceof Array ? input[0].length : input;
    this.down = input instanceof Array ? input.length : h;
    while (this.field.length < this.down) {
      const strip: Cell[] = [];
      while (strip.length < this.across) strip.push(new Cell());
      this.field.push(strip);
    }
    let n = 0;
    while (n < this.across * this.down) {
      this.attachAll(Math.floor(n / this.across), n % this.across);
      n++;
    }
    if (input instanceof Array) this.setState(input);
  }

  private attachAll(row: number, column: number): void {
    for (let v = -1; v <= 1; v++) {
      for (let s = -1; s <= 1; s++) {
        if (v === 0 && s === 0) break; // not itself
        const rowOk = row + v >= 0 && row + v < this.down;
        const columnOk = column + s >= 0 && column + s < this.across;
        if (rowOk && columnOk) this.field[row][column].attach(this.field[row + v][column + s]);
      }
    }
  }

  nextGeneration(): void {
    const list = this.field.flat();
    let n = 0;
    while (n < list.length) list[n++].predict();
    while (n > 0) list[--n].age();
  }

  setState(newState: boolean[][]): void {
    let row = 0;
    while (row < this.down) {
      let column = 0;
      while (column < this.across) {
        this.field[row][column].assign(newState[row][column]);
        column++;
      }
      row++;
    }
  }

  getState(currentState: boolean[][]): void {
    let row = 0;
    while (row < this.down) {
      let column = 0;
      while (column < this.across) {
        currentState[row][column] = this.field[row][column].look();
        column++;
      }
      row++;
    }
  }

  toggleState(r: number, c: number): void {
    const chosen = this.field[r][c];
    chosen.assign(!chosen.look());
  }
}
