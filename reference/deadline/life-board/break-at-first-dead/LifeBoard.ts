// v2
import { Cell } from './Cell';

export class LifeBoard {
  private numCols = 0;
  private numRows = 0;
  // outer array is the rows
  private matrix: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(wOrState: number | boolean[][], h = 0) {
    if (typeof wOrState === 'number') {
      this.numCols = wOrState;
      this.numRows = h;
    } else {
      this.numRows = wOrState.length;
      this.numCols = wOrState[0].length;
    }

    for (let r = 0; r < this.numRows; r++) {
      this.matrix[r] = [];
      for (let c = 0; c < this.numCols; c++) {
        this.matrix[r][c] = new Cell();
      }
    }

    // now the neighbours
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        for (let dr = -1; dr <= 1; dr++) {
          for (let dc = -1; dc <= 1; dc++) {
            if (dr === 0 && dc === 0) {
              continue;
            }
            const nr = r + dr;
            const nc = c + dc;
            if (nr >= 0 && nr < this.numRows && nc >= 0 && nc < this.numCols) {
              this.matrix[r][c].meet(this.matrix[nr][nc]);
            }
          }
        }
      }
    }

    if (typeof wOrState !== 'number') {
      this.setState(wOrState);
    }
  }

  public setState(newState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        if (newState[r][c]) {
          this.toggleState(r, c);
        }
      }
    }
  }

  public getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.numRows; r++) {
      for (let c = 0; c < this.numCols; c++) {
        const cell = this.matrix[r][c];
        const answer = cell.checkAlive();
        currentState[r][c] = answer;
      }
    }
    // no return, its void
  }

  public toggleState(r: number, c: number): void {
    const cell = this.matrix[r][c];
    cell.assign(!cell.checkAlive());
  }

  public nextGeneration(): void {
    const everyone = this.matrix.flat();
    for (const one of everyone) {
      one.checkRules();
    }
    // console.log("halfway");
    for (const one of everyone) {
      one.swap();
    }
  }
}
