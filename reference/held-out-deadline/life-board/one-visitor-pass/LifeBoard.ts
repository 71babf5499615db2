import { Cell } from './Cell';

type Visitor = (cell: Cell, row: number, col: number) => void;

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(source: number | boolean[][], h = 0) {
    const pattern: boolean[][] =
      typeof source === 'number' ? Array.from({ length: h }, () => Array(source).fill(false)) : source;

    this.cells = pattern.map((row) => row.map(() => new Cell()));
    this.visit((cell, row, col) => {
      this.cells
        .slice(Math.max(row - 1, 0), row + 2)
        .flatMap((line) => line.slice(Math.max(col - 1, 0), col + 2))
        .filter((other) => other !== cell)
        .forEach((other) => cell.meet(other));
    });
    this.setState(pattern);
  }

  nextGeneration(): void {
    this.visit((cell) => {
      cell.prepare();
      cell.advance();
    });
  }

  setState(newState: boolean[][]): void {
    this.visit((cell, row, col) => cell.assign(newState[row][col]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((cell, row, col) => {
      currentState[row][col] = cell.isAlive();
    });
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].assign(!this.cells[r][c].isAlive());
  }

  private visit(action: Visitor): void {
    this.cells.forEach((line, row) => line.forEach((cell, col) => action(cell, row, col)));
  }
}
