import { Cell } from './Cell.ts';

export class LifeBoard {
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    let numCols = 0;
    let numRows = 0;
    if (typeof input === 'number') {
      numCols = input;
      numRows = h;
    } else {
      numCols = input[0].length;
      numRows = input.length;
    }

    for (let i = 0; i < numRows; i++) {
      this.matrix.push(new Array(numCols).fill(null).map(() => new Cell()));
    }

    for (let i = 0; i < numRows; i++) {
      for (let j = 0; j < numCols; j++) {
        for (let di = -1; di < 2; di++) {
          for (let dj = -1; dj < 2; dj++) {
            // don't add itself
            if (di !== 0 && dj !== 0) {
              const other = this.matrix[i + di]?.[j + dj];
              if (other !== undefined) { this.matrix[i][j].register(other); }
            }
          }
        }
      }
    }

    if (typeof input !== 'number') { this.setState(input); }
  }

  public nextGeneration(): void {
    this.matrix.forEach(row => { row.forEach(cell => { cell.evaluate(); }); });
    this.matrix.forEach(row => { row.forEach(cell => { cell.refresh(); }); });
  }

  public setState(newState: boolean[][]): void {
    for (const [i, row] of this.matrix.entries()) {
      for (const [j, cell] of row.entries()) {
        cell.assign(newState[i][j]);
      }
    }
  }

  public getState(currentState: boolean[][]): boolean[][] {
    const result: boolean[][] = [];
    for (const [i, row] of this.matrix.entries()) {
      result[i] = row.map(cell => cell.value());
    }
    return result;
  }

  public toggleState(r: number, c: number): void {
    this.matrix[r][c].assign(!this.matrix[r][c].value());
  }
}
