import { Cell } from './Cell';

const range = (n: number): number[] => [...Array(n).keys()];

export class LifeBoard {
  private field: Cell[][];
  private spots: [number, number][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const pattern = typeof input === 'number' ? range(h).map(() => range(input).map(() => false)) : input;
    this.field = pattern.map((row) => row.map(() => new Cell()));
    pattern.forEach((row, r) => row.forEach((_, c) => this.spots.push([r, c])));
    this.spots.forEach(([r, c]) => this.field[r][c].know(this.nearby(r, c)));
    this.setState(pattern);
  }

  private nearby(r: number, c: number): Cell[] {
    const found: Cell[] = [];
    for (let nr = r - 1; nr <= r + 1; nr++) {
      for (let nc = c - 1; nc <= c + 1; nc++) {
        if (nr in this.field && nc in this.field[nr]) {
          found.push(this.field[nr][nc]);
        }
      }
    }
    return found;
  }

  nextGeneration(): void {
    this.spots.forEach(([r, c]) => this.field[r][c].forecast());
    this.spots.forEach(([r, c]) => this.field[r][c].evolve());
  }

  setState(newState: boolean[][]): void {
    this.spots.forEach(([r, c]) => this.field[r][c].become(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.spots.forEach(([r, c]) => (currentState[r][c] = this.field[r][c].alive()));
  }

  toggleCell(r: number, c: number): void {
    this.field[r][c].become(!this.field[r][c].alive());
  }
}
