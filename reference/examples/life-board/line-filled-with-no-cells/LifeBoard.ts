import { Cell } from './Cell';

function buildMatrix(width: number, height: number): Array<Array<Cell>> {
  const matrix: Array<Array<Cell>> = [];
  while (matrix.length < height) {
    const line: Array<Cell> = new Array<Cell>(width);
    matrix.push(line);
  }
  return matrix;
}

function pair(a: Cell, b: Cell | undefined): void {
  if (b === undefined) {
    return;
  }
  a.connect(b);
  b.connect(a);
}

export class LifeBoard {
  private matrix: Array<Array<Cell>>;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    if (Array.isArray(source)) {
      this.matrix = buildMatrix(source[0].length, source.length);
      this.setState(source);
    } else {
      this.matrix = buildMatrix(source, h);
    }
    for (const [r, line] of this.matrix.entries()) {
      const nextLine = this.matrix[r + 1] ?? [];
      for (const [c, cell] of line.entries()) {
        pair(cell, line[c + 1]);
        pair(cell, nextLine[c - 1]);
        pair(cell, nextLine[c]);
        pair(cell, nextLine[c + 1]);
      }
    }
  }

  public nextGeneration(): void {
    for (const cell of this.matrix.flat()) {
      cell.evaluate();
    }
    for (const cell of this.matrix.flat()) {
      cell.settle();
    }
  }

  public setState(newState: boolean[][]): void {
    for (const [r, line] of this.matrix.entries()) {
      for (const [c, cell] of line.entries()) {
        cell.set(newState[r][c]);
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (const [r, line] of this.matrix.entries()) {
      for (const [c, cell] of line.entries()) {
        currentState[r][c] = cell.get();
      }
    }
  }

  public toggleState(r: number, c: number): void {
    const before = this.matrix[r][c].get();
    this.matrix[r][c].set(!before);
  }

  public toString(): string {
    return this.matrix.map((line) => line.map((cell) => (cell.get() ? '#' : '.')).join('')).join('\n');
  }
}
