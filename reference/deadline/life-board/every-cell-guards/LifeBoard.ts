import { Cell } from "./Cell";

export class LifeBoard {
  private table: Array<Array<Cell>>;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const rowCount = Array.isArray(input) ? input.length : h;
    const colCount = Array.isArray(input) ? input[0].length : input;
    if (rowCount < 1 || colCount < 1) {
      throw new Error("Board is too small");
    }
    this.table = [...Array(rowCount)].map(() => [...Array(colCount)].map(() => new Cell()));
    for (let r = 0; r < rowCount; r++) {
      for (let c = 0; c < colCount; c++) {
        for (let n = 0; n < 3; n++) {
          this.table[r][c].register(this.safeGet(r - 1 + n, c - 1));
          this.table[r][c].register(this.safeGet(r - 1 + n, c));
          this.table[r][c].register(this.safeGet(r - 1 + n, c + 1));
        }
      }
    }
    if (Array.isArray(input)) this.setState(input);
  }

  private safeGet(r: number, c: number): Cell | null {
    if (r < 0 || r >= this.table.length) return null;
    if (c < 0 || c >= this.table[r].length) return null;
    return this.table[r][c];
  }

  nextGeneration(): void {
    for (const row of this.table) {
      row.forEach((cell) => cell.computePending());
    }
    // now update every cell
    for (const row of this.table) {
      row.every((cell) => cell.acceptPending());
    }
  }

  setState(newState: boolean[][]): void {
    if (!newState) return;
    newState.forEach((row, r) => row.forEach((value, c) => this.table[r][c].setStatus(value)));
  }

  getState(currentState: boolean[][]): void {
    if (!currentState) return;
    this.table.forEach((row, r) => row.forEach((cell, c) => (currentState[r][c] = cell.getStatus())));
  }

  toggleState(r: number, c: number): void {
    // make sure both were given
    if (!r || !c) return;
    const cell = this.table[r][c];
    cell.setStatus(!cell.getStatus());
  }
}
