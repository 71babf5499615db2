import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.matrix = this.makeMatrix(widthOrState, h);
    } else {
      this.matrix = this.makeMatrix(widthOrState[0].length, widthOrState.length);
      this.setState(widthOrState);
    }
    this.attachAll();
  }

  private makeMatrix(w: number, h: number): Cell[][] {
    const matrix: Cell[][] = [];
    for (let row = 0; row < h; row += 1) {
      matrix.push([]);
      for (let col = 0; col < w; col += 1) {
        matrix[row].push(Cell());
      }
    }
    return matrix;
  }

  private attachPair(a: Cell, row: number, col: number) {
    if (row < this.matrix.length && col >= 0 && col < this.matrix[0].length) {
      a.attach(this.matrix[row][col]);
      this.matrix[row][col].attach(a);
    }
  }

  private attachAll() {
    this.matrix.forEach((cells, row) => {
      cells.forEach((cell, col) => {
        this.attachPair(cell, row, col + 1);
        this.attachPair(cell, row + 1, col - 1);
        this.attachPair(cell, row + 1, col);
        this.attachPair(cell, row + 1, col + 1);
      });
    });
  }

  nextGeneration(): void {
    const everyCell = this.matrix.flat();
    everyCell.forEach((cell) => cell.predict());
    everyCell.forEach((cell) => cell.evolve());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((values, row) => {
      values.forEach((value, col) => this.matrix[row][col].setStatus(value));
    });
  }

  getState(currentState: boolean[][]): void {
    this.matrix.forEach((cells, row) => {
      cells.forEach((cell, col) => {
        currentState[row][col] = cell.getStatus();
      });
    });
  }

  toggleState(r: number, c: number): void {
    this.matrix[r][c].invert();
  }
}
