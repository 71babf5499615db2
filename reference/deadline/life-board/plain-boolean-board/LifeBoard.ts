// When you are ready to build the board out of cells, add: import { Cell } from './Cell';

export class LifeBoard {
  private matrix: boolean[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.matrix = Array.from({ length: h }, () => Array(widthOrState).fill(false));
    } else {
      this.matrix = structuredClone(widthOrState);
    }
  }

  private countAround(r: number, c: number): number {
    let found = 0;
    for (let i = r - 1; i < r + 2; i++) {
      for (let j = c - 1; j < c + 2; j++) {
        if (i === r && j === c) continue;
        if (this.matrix[i] && this.matrix[i][j]) found++;
      }
    }
    return found;
  }

  nextGeneration(): void {
    this.matrix = this.matrix.map((row, r) =>
      row.map((wasAlive, c) => {
        const found = this.countAround(r, c);
        return found === 3 || (wasAlive && found === 2);
      })
    );
  }

  setState(newState: boolean[][]): void {
    this.matrix = newState;
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.matrix.length; r++) {
      for (let c = 0; c < this.matrix[0].length; c++) {
        currentState[r][c] = this.matrix[r][c];
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.matrix[r][c] = !this.matrix[r][c];
  }
}
