import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (Array.isArray(widthOrState)) {
      this.plant(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    } else {
      this.plant(h, widthOrState);
    }
  }

  private plant(rows: number, cols: number): void {
    const f = this.field;
    for (let r = 0; r < rows; r++) {
      f.push([]);
      for (let c = 0; c < cols; c++) f[r].push(new Cell());
    }
    // start at 1 and stop early, otherwise it crashes on the sides
    for (let r = 1; r < rows - 1; r++) {
      for (let c = 1; c < cols - 1; c++) {
        const above = [f[r - 1][c - 1], f[r - 1][c], f[r - 1][c + 1]];
        const beside = [f[r][c - 1], f[r][c + 1]];
        const below = [f[r + 1][c - 1], f[r + 1][c], f[r + 1][c + 1]];
        f[r][c].setRing(above.concat(beside, below));
      }
    }
  }

  nextGeneration(): void {
    this.field.forEach((row) => row.forEach((cell) => cell.predict()));
    this.field.forEach((row) => row.forEach((cell) => cell.grow()));
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[0].length; c++) {
        this.field[r][c].setLive(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++) {
      for (let c = 0; c < currentState[0].length; c++) {
        currentState[r][c] = this.field[r][c].isLive();
      }
    }
  }

  toggleState(r: number, c: number): void {
    let value = this.field[r][c].isLive();
    value = !value;
  }

  toString(): string {
    return this.field.map((row) => row.map((cell) => (cell.isLive() ? 'O' : '.')).join('')).join('\n');
  }
}

// blinker test
const test = new LifeBoard([
  [false, false, false, false, false],
  [false, false, true, false, false],
  [false, false, true, false, false],
  [false, false, true, false, false],
  [false, false, false, false, false],
]);
test.nextGeneration();
process.stdout.write(test.toString() + '\n');
