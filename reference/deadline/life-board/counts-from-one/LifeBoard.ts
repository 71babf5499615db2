import { Cell } from './Cell';

export class LifeBoard {
  // ---------- fields ----------
  private matrix: Cell[][];

  // ---------- constructors ----------
  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(p1: number | boolean[][], p2 = 0) {
    const pattern: boolean[][] =
      typeof p1 === 'number' ? Array.from({ length: p2 }, () => Array(p1).fill(false)) : p1;
    this.matrix = pattern.map(line => line.map(() => new Cell()));
    this.setState(pattern);

    for (let r = 0; r < this.matrix.length; r++) {
      for (let c = 0; c < this.matrix[r].length; c++) {
        const block = this.matrix
          .slice(Math.max(r - 1, 0), r + 2)
          .flatMap(line => line.slice(Math.max(c - 1, 0), c + 2));
        this.matrix[r][c].setSurrounding(block.filter(x => x !== this.matrix[r][c]));
      }
    }
  }

  // ---------- methods ----------
  nextGeneration(): void {
    for (const x of this.matrix.flat()) x.workOut();
    for (const x of this.matrix.flat()) x.carryOut();
  }

  setState(newState: boolean[][]): void {
    this.matrix.forEach((line, r) => line.forEach((x, c) => x.setOccupied(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.matrix.forEach((line, r) => line.forEach((x, c) => currentState[r][c] = x.isOccupied()));
  }

  toggleCell(r: number, c: number): void {
    this.matrix[r][c].setOccupied(!this.matrix[r][c].isOccupied());
  }

  toString(): string {
    return this.matrix.map(line => line.join('')).join('\n');
  }
}
