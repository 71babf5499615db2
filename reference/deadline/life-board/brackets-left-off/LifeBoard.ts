import { Cell } from './Cell';

export class LifeBoard {
  private sheet: Cell[][] = [];

  constructor(what: number | boolean[][], h = 0) {
    if (typeof what === 'number') {
      this.create(h, what);
      return;
    }
    this.create(what.length, what[0].length);
    for (let r = 1; r < what.length; r++) {
      for (let c = 0; c < what[r].length; c++) this.sheet[r][c].paint(what[r][c]);
    }
  }

  private create(rows: number, cols: number): void {
    for (let r = 0; r < rows; r++) this.sheet.push(Array.from({ length: cols }, () => new Cell()));
    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        for (const i of [r - 1, r, r + 1].filter((v) => v >= 0 && v < rows))
          for (const j of [c - 1, c, c + 1].filter((v) => v >= 0 && v < cols))
            if (i !== r || j !== c) this.sheet[r][c].extend(this.sheet[i][j]);
  }

  nextGeneration(): void {
    for (const cell of this.sheet.flat()) {
      cell.drawBack();
    }
    for (const cell of this.sheet.flat()) {
      cell.flipOver;
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++)
      for (let c = 0; c < newState[r].length; c++) this.sheet[r][c].paint(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < currentState.length; r++)
      for (let c = 0; c < currentState[r].length; c++) currentState[r][c] = this.sheet[r][c].show();
  }

  toggleState(r: number, c: number): void {
    this.sheet[r][c].paint(!this.sheet[r][c].show());
  }
}
