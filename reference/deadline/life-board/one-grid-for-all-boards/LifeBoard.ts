import { Cell } from './Cell';

export class LifeBoard {
  private static table: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const rows = typeof input === 'object' ? input.length : h;
    const cols = typeof input === 'object' ? input[0].length : input;
    const t: Cell[][] = [];
    for (let r = 0; r < rows; r++) {
      t.push([]);
      for (let c = 0; c < cols; c++) {
        const cell = new Cell(typeof input === 'object' && input[r][c]);
        t[r].push(cell);
        if (c > 0) cell.pairWith(t[r][c - 1]);
        if (r > 0) cell.pairWith(t[r - 1][c]);
        if (r > 0 && c > 0) cell.pairWith(t[r - 1][c - 1]);
        if (r > 0 && c + 1 < cols) cell.pairWith(t[r - 1][c + 1]);
      }
    }
    LifeBoard.table = t;
  }

  nextGeneration(): void {
    const everyone = LifeBoard.table.flat();
    everyone.forEach((cell) => cell.forecast());
    everyone.forEach((cell) => cell.settle());
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => {
      row.forEach((value, c) => LifeBoard.table[r][c].assign(value));
    });
  }

  getState(currentState: boolean[][]): void {
    LifeBoard.table.forEach((row, r) => {
      row.forEach((cell, c) => (currentState[r][c] = cell.peek()));
    });
  }

  toggleState(r: number, c: number): void {
    LifeBoard.table[r][c].invert();
  }
}
