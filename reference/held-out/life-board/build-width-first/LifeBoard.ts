import { Cell } from './Cell';

export class LifeBoard {
  static readonly ROW_STEPS: readonly number[] = [-1, -1, -1, 0, 0, 1, 1, 1];
  static readonly COL_STEPS: readonly number[] = [-1, 0, 1, -1, 1, -1, 0, 1];

  private matrix: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.matrix = LifeBoard.build(widthOrState, h);
    } else {
      this.matrix = LifeBoard.build(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
  }

  private static build(rows: number, cols: number): Cell[][] {
    const result: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      result[r] = new Array(cols).fill(null).map(() => new Cell());
    }
    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        for (let k = 0; k < 8; k++) {
          const row = result[r + LifeBoard.ROW_STEPS[k]];
          if (row && row[c + LifeBoard.COL_STEPS[k]]) {
            result[r][c].register(row[c + LifeBoard.COL_STEPS[k]]);
          }
        }
      }
    }
    return result;
  }

  nextGeneration = (): void => {
    this.matrix.forEach((row) => row.forEach((cell) => cell.stage()));
    this.matrix.forEach((row) => row.forEach((cell) => cell.flush()));
  };

  setState = (newState: boolean[][]): void => {
    for (const r in this.matrix) {
      for (const c in this.matrix[r]) {
        this.matrix[r][c].put(newState[r][c]);
      }
    }
  };

  getState = (currentState: boolean[][]): void => {
    for (const r in this.matrix) {
      for (const c in this.matrix[r]) {
        currentState[r][c] = this.matrix[r][c].value();
      }
    }
  };

  toggleState = (r: number, c: number): void => {
    const was = this.matrix[r][c].value();
    this.matrix[r][c].put(!was);
  };
}
