import { Cell } from './Cell';

export class LifeBoard {
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (widthOrState instanceof Array) {
      this.populate(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    } else {
      this.populate(h, widthOrState);
    }
  }

  private populate(rowCount: number, colCount: number): void {
    for (let r = 0; r < rowCount; r++) {
      const cells: Cell[] = [];
      for (let c = 0; c < colCount; c++) cells.push(new Cell());
      this.matrix.push(cells);
    }
    this.matrix.forEach((cells, r) => {
      cells.forEach((cell, c) => {
        for (let rowOffset = -1; rowOffset < 1; rowOffset++) {
          for (let colOffset = -1; colOffset < 1; colOffset++) {
            const other = this.matrix[r + rowOffset]?.[c + colOffset];
            if (other && other !== cell) cell.register(other);
          }
        }
      });
    });
  }

  nextGeneration(): void {
    const everything = this.matrix.flat();
    everything.forEach((cell) => cell.stage());
    everything.forEach((cell) => cell.publish());
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) this.matrix[r][c].setValue(newState[r][c]);
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.matrix.length; r++) {
      for (let c = 0; c < this.matrix[r].length; c++) currentState[r][c] = this.matrix[r][c].value();
    }
  }

  toggleState(r: number, c: number): void {
    this.matrix[r][c].invert();
  }
}
