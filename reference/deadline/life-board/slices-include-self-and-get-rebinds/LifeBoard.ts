import { Cell } from './Cell';

const blank = (w: number, h: number): boolean[][] =>
  Array.from({ length: h }, () => new Array<boolean>(w).fill(false));

export class LifeBoard {
  private readonly cells: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const start = typeof widthOrState === 'number' ? blank(widthOrState, h) : widthOrState;
    this.cells = start.map((row) => row.map((alive) => new Cell(alive)));

    this.cells.forEach((row, r) =>
      row.forEach((cell, c) => {
        const block = this.cells
          .slice(Math.max(r - 1, 0), r + 2)
          .flatMap((line) => line.slice(Math.max(c - 1, 0), c + 2));
        cell.meet(block);
      }),
    );
  }

  nextGeneration(): void {
    this.cells.flat().forEach((cell) => cell.lookAhead());
    this.cells.flat().forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    this.cells.forEach((row, r) => row.forEach((cell, c) => cell.become(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    currentState = this.cells.map((row) => row.map((cell) => cell.isAlive()));
  }

  toggleState(r: number, c: number): void {
    const target = this.cells[r][c];
    target.become(!target.isAlive());
  }
}
