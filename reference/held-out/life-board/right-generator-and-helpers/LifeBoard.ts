import { Cell } from './Cell';

type Size = { rows: number; cols: number };

function* positions(size: Size): Generator<[number, number]> {
  for (let n = 0; n < size.rows * size.cols; n++) {
    yield [Math.floor(n / size.cols), n % size.cols];
  }
}

function* cellsAround(table: Cell[][], r: number, c: number): Generator<Cell> {
  for (const i of [r - 1, r, r + 1]) {
    for (const j of [c - 1, c, c + 1]) {
      const exists = i in table && j in table[i];
      if (exists && !(i === r && j === c)) {
        yield table[i][j];
      }
    }
  }
}

class LifeBoard {
  private readonly size: Size;
  private readonly table: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(...args: [number, number] | [boolean[][]]) {
    if (args.length === 2) {
      this.size = { rows: args[1], cols: args[0] };
    } else {
      this.size = { rows: args[0].length, cols: args[0][0].length };
    }
    for (const [r, c] of positions(this.size)) {
      this.table[r] ??= [];
      this.table[r][c] = new Cell();
    }
    for (const [r, c] of positions(this.size)) {
      this.table[r][c].surroundWith(cellsAround(this.table, r, c));
    }
    if (args.length === 1) {
      this.setState(args[0]);
    }
  }

  nextGeneration(): void {
    for (const phase of ['plan', 'act'] as const) {
      for (const [r, c] of positions(this.size)) {
        this.table[r][c].step(phase);
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (const [r, c] of positions(this.size)) {
      this.table[r][c].force(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (const [r, c] of positions(this.size)) {
      currentState[r][c] = this.table[r][c].peek();
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.table[r][c];
    cell.force(!cell.peek());
  }
}

export { LifeBoard };
