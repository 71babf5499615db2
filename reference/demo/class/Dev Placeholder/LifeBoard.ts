import { Cell } from './Cell.js';

export class LifeBoard {
  private grid: Cell[][] = [];
  private generation = 0;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(...args: any[]) {
    const fromArray = args.length === 1;
    const rows: number = fromArray ? args[0].length : args[1];
    const cols: number = fromArray ? args[0][0].length : args[0];
    if (rows < 1 || cols < 1) throw new Error('board is too small');
    console.log('making board', cols, 'x', rows);
    for (let r = 0; r < rows; r++) {
      this.grid.push([]);
      for (let c = 0; c < cols; c++) this.grid[r].push(new Cell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let i = r - 1; i < r + 2; i++) {
          for (let j = c - 1; j < c + 2; j++) {
            if (this.exists(i, j) && !(i == r && j == c)) this.grid[r][c].addNeighbor(this.grid[i][j]);
          }
        }
      }
    }
    if (fromArray) this.setState(structuredClone(args[0]));
  }

  private exists(r: number, c: number): boolean {
    return r > -1 && c > -1 && r < this.grid.length && c < this.grid[0].length;
  }

  population(): number {
    let count = 0;
    for (const row of this.grid) {
      for (const cell of row) if (cell.isAlive()) count++;
    }
    return count;
  }

  nextGeneration(): void {
    for (const row of this.grid) for (const cell of row) cell.calcNext();
    for (const row of this.grid) for (const cell of row) cell.becomeNext();
    this.generation++;
    console.log(`gen ${this.generation}: ${this.population()} alive`);
    if (this.population() === 0) console.warn('everyone died :(');
  }

  setState(newState: boolean[][]): void {
    if (newState.length !== this.grid.length) throw new Error('wrong size');
    this.grid.forEach((row, r) => row.forEach((cell, c) => cell.setAlive(newState[r][c])));
    this.generation = 0;
  }

  getState(currentState: boolean[][]): void {
    this.grid.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.isAlive())));
  }

  toggleState(r: number, c: number): void {
    if (!this.exists(r, c)) throw new RangeError('no such cell');
    console.log('HERE', r, c);
    this.grid[r][c].setAlive(!this.grid[r][c].isAlive());
  }

  toString(): string {
    return this.grid.map((row) => row.join('')).join('\n');
  }
}

// testing a blinker
const test = new LifeBoard(5, 5);
test.toggleState(2, 1);
test.toggleState(2, 2);
test.toggleState(2, 3);
test.nextGeneration();
console.log(test.toString());
