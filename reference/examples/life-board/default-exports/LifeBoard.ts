import Cell from './Cell';

const clamp = (n: number, size: number) => Math.min(Math.max(n, 0), size - 1);

export default class LifeBoard {
  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h: number = 1) {
    const size = typeof input === 'number' ? { w: input, h } : { w: input[0].length, h: input.length };
    this.matrix = new Array(size.h).fill(null).map(() => new Array(size.w).fill(null).map(() => new Cell()));
    for (const { cell, r, c } of this.walk()) {
      for (const dr of [-1, 0, 1]) {
        for (const dc of [-1, 0, 1]) {
          cell.register(this.matrix[clamp(r + dr, size.h)][clamp(c + dc, size.w)]);
        }
      }
      if (typeof input !== 'number') cell.state(input[r][c]);
    }
  }

  private *walk() {
    for (let r = 0; r < this.matrix.length; r++) {
      for (let c = 0; c < this.matrix[r].length; c++) {
        yield { cell: this.matrix[r][c], r, c };
      }
    }
  }

  nextGeneration(): void {
    for (const { cell } of this.walk()) cell.broadcast();
    for (const { cell } of this.walk()) cell.resolve();
    for (const { cell } of this.walk()) cell.finish();
  }

  setState(newState: boolean[][]): void {
    for (const { cell, r, c } of this.walk()) cell.state(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const { cell, r, c } of this.walk()) currentState[r][c] = cell.state();
  }

  toggleState(r: number, c: number): void {
    const cell = this.matrix[r][c];
    cell.state(!cell.state());
  }
}
