import { Cell } from './Cell';

export class LifeBoard {
  // one extra dead cell all the way round so there are no edge cases
  private padded: Cell[][] = [];
  private height: number;
  private width: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    this.height = typeof input === 'number' ? h : input.length;
    this.width = typeof input === 'number' ? input : input[0].length;
    for (let r = 0; r < this.height + 2; r++) {
      this.padded.push([]);
      for (let c = 0; c < this.width + 2; c++) this.padded[r].push(new Cell());
    }
    this.visit((cell, r, c) => {
      for (let i = r; i < r + 3; i++)
        for (let j = c; j < c + 3; j++)
          if (this.padded[i][j] !== cell) cell.surroundWith(this.padded[i][j]);
    });
  }

  private visit(job: (cell: Cell, r: number, c: number) => void): void {
    for (let r = 0; r < this.height; r++)
      for (let c = 0; c < this.width; c++) job(this.padded[r + 1][c + 1], r, c);
  }

  nextGeneration(): void {
    this.visit(cell => cell.predict());
    this.visit(cell => cell.become());
  }

  setState(newState: boolean[][]): void {
    this.visit((cell, r, c) => cell.turn(newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((cell, r, c) => (currentState[r][c] = cell.isOn()));
  }

  toggleState(r: number, c: number): void {
    const target = this.padded[r][c];
    target.turn(!target.isOn());
  }
}
