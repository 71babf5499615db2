import { Cell } from './Cell';

function blank(w: number, h: number): boolean[][] {
  const out: boolean[][] = [];
  for (let i = 0; i < h; i++) out.push(new Array(w).fill(false));
  return out;
}

export class LifeBoard {
  private rows: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    if (typeof source === 'number') source = blank(source, h);
    this.rows = source.map(line => line.map(() => new Cell()));
    this.setState(source);
    for (let r = 0; r < this.rows.length; r++) {
      for (let c = 0; c < this.rows[r].length; c++) {
        const above = this.rows[r - 1] ?? [];
        const here = this.rows[r];
        const below = this.rows[r + 1] ?? [];
        const eight = [above[c - 1], above[c], above[c + 1], here[c - 1], here[c + 1], below[c - 1], below[c], below[c + 1]];
        here[c].surroundWith(eight.filter(x => x !== undefined));
      }
    }
  }

  nextGeneration(): void {
    for (const cell of this.rows.flat()) cell.stage();
    for (const cell of this.rows.flat()) cell.publish();
  }

  setState(newState: boolean[][]): void {
    newState.forEach((line, r) => line.forEach((v, c) => this.rows[r][c].poke(v)));
  }

  getState(currentState: boolean[][]): boolean[][] {
    const result = this.rows.map(line => line.map(cell => cell.peek()));
    return result;
  }

  toggleState(r: number, c: number): void {
    this.rows[r][c].poke(!this.rows[r][c].peek());
  }
}
