import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    const start: boolean[][] =
      typeof widthOrState === 'number'
        ? new Array(h).fill(new Array(widthOrState).fill(false))
        : widthOrState;

    this.matrix = start.map((row) => row.map((value) => new Cell(value)));

    for (let r = 0; r < this.matrix.length; r++) {
      const band = this.matrix.slice(Math.max(0, r - 1), r + 2);
      for (let c = 0; c < this.matrix[r].length; c++) {
        this.matrix[r][c].meet(band.flatMap((row) => row.slice(Math.max(0, c - 1), c + 2)));
      }
    }
  }

  nextGeneration(): void {
    this.matrix.flat().forEach((cell) => cell.lookAround());
    this.matrix.flat().forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    throw new Error('Not implemented');
  }

  getState(currentState: boolean[][]): void {
    this.matrix.forEach((row, r) => {
      row.forEach((cell, c) => {
        currentState[r][c] = cell.isLiving();
      });
    });
  }

  toggleCell(r: number, c: number): void {
    this.matrix[r][c].invert();
  }
}
