import { Cell } from './Cell';

export class LifeBoard {
  private readonly squares: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let pattern: boolean[][] = [];
    if (typeof widthOrState === 'number') {
      for (let i = 0; i < h; i++) pattern.push(new Array(widthOrState).fill(false));
    } else {
      pattern = widthOrState;
    }
    this.squares = pattern.map((row) => row.map((value) => new Cell(value)));

    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) {
        for (const [dr, dc] of [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]) {
          if (r + dr < 0 || r + dr >= this.squares.length) continue;
          if (c + dc < 0 || c + dc >= row.length) continue;
          square.meet(this.squares[r + dr][c + dc]);
        }
      }
    }
  }

  nextGeneration(): void {
    for (const square of this.squares.flat()) square.evaluate();
    for (const square of this.squares.flat()) square.evolve();
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) square.setAlive(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.squares.entries()) {
      for (const [c, square] of row.entries()) {
        if (square.isAlive()) currentState[r][c] = true;
      }
    }
  }

  toggleState(r: number, c: number): void {
    const square = this.squares[r][c];
    square.setAlive(!square.isAlive());
  }

  toString(): string {
    return this.squares.map((row) => row.map((s) => (s.isAlive() ? '#' : '.')).join('')).join('\n');
  }
}

// blinker test
const test = new LifeBoard([
  [false, true, false],
  [false, true, false],
  [false, true, false],
]);
test.nextGeneration();
console.log(test.toString());
