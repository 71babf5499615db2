import { Cell } from './Cell';

export class LifeBoard {
  private table: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.build(widthOrState, h);
      return;
    }
    this.build(widthOrState[0].length, widthOrState.length);
    this.setState(widthOrState);
  }

  private build(w: number, h: number): void {
    for (let r = 0; r < h; r++) {
      const row: Cell[] = [];
      for (let c = 0; c < w; c++) row.push(new Cell());
      this.table.push(row);
    }
    for (let r = 0; r < h; r++) {
      const above = this.table[r - 1] ?? [];
      const same = this.table[r];
      const below = this.table[r + 1] ?? [];
      for (let c = 0; c < w; c++) {
        same[c].addOther(above[c - 1]);
        same[c].addOther(above[c]);
        same[c].addOther(above[c + 1]);
        same[c].addOther(same[c - 1]);
        same[c].addOther(same[c + 1]);
        same[c].addOther(below[c - 1]);
        same[c].addOther(below[c]);
        same[c].addOther(below[c + 1]);
      }
    }
  }

  nextGeneration(): void {
    for (const row of this.table) {
      for (const cell of row) cell.lookAround();
    }
    for (const row of this.table) {
      for (const cell of row) cell.endTurn();
    }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        if (newState[r][c]) this.table[r][c].revive();
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.table.length; r++) {
      for (let c = 0; c < this.table[r].length; c++) {
        currentState[r][c] = this.table[r][c].isLiving();
      }
    }
  }

  toggleState(r: number, c: number): void {
    if (this.table[r][c].isLiving() ==
  }
}
