import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.fillTable(widthOrState, h);
    } else {
      this.fillTable(widthOrState[0].length, widthOrState.length);
    }
  }

  private fillTable(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < w; c++) row.push(new Cell());
      this.table.push(row);
    }
    for (let r = 0; r < h; r++) {
      for (let c = 0; c < w; c++) {
        for (const rr of [r - 1, r, r + 1].filter((v) => v >= 0 && v < h)) {
          for (const cc of [c - 1, c, c + 1].filter((v) => v >= 0 && v < w)) {
            if (rr != r || cc != c) this.table[r][c].addNearby(this.table[rr][cc]);
          }
        }
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.table.flat()) cell.lookAhead();
    for (const cell of this.table.flat()) cell.catchUp();
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < this.table.length; r++) {
      for (let c = 0; c < this.table[0].length; c++) this.table[r][c].setFull(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.table.length; r++) {
      for (let c = 0; c < this.table[0].length; c++) currentState[r][c] = this.table[r][c].isFull();
    }
  }

  toggleState(r: number, c: number): void {
    this.table[r][c].setFull(!this.table[r][c].isFull());
  }

  toString(): string {
    return this.table.map((row) => row.join('')).join('\n');
  }
}

// blinker test
const test = new LifeBoard(5, 5);
test.toggleState(2, 1);
test.toggleState(2, 2);
test.toggleState(2, 3);
test.nextGeneration();
process.stdout.write(test.toString());
