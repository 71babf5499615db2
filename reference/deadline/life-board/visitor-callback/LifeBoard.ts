import { Cell } from './Cell';

type Visitor = (cell: Cell, r: number, c: number) => void;

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(...args: [number, number] | [boolean[][]]) {
    const [w, h] = args.length === 2 ? args : [args[0][0].length, args[0].length];

    this.cells = Array.from({ length: h }, () => Array.from({ length: w }, () => new Cell()));

    this.visit((cell, r, c) => {
      const block = [r - 1, r, r + 1].flatMap((i) => [c - 1, c, c + 1].map((j) => this.cells[i]?.[j]));
      cell.meet(...block.filter((other) => other && other !== cell));
    });
  }

  private visit(fn: Visitor): void {
    this.cells.forEach((row, r) => row.forEach((cell, c) => fn(cell, r, c)));
  }

  nextGeneration(): void {
    this.visit((cell) => cell.stage());
    this.visit((cell) => cell.flush());
  }

  setState(newState: boolean[][]): void {
    this.visit((cell, r, c) => (cell.alive = newState[r][c]));
  }

  getState(currentState: boolean[][]): void {
    this.visit((cell, r, c) => (currentState[r][c] = cell.alive));
  }

  toggleState(r: number, c: number): void {
    this.cells[r][c].flip;
  }
}
