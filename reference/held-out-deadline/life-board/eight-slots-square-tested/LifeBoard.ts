import { Cell } from "./Cell";

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    let w: number;
    if (typeof widthOrState == "number") {
      w = widthOrState;
    } else {
      w = widthOrState[0].length;
      h = widthOrState.length;
    }
    this.field = new Array(h);
    for (let i = 0; i < h; i++) {
      this.field[i] = new Array(w);
      for (let j = 0; j < w; j++) {
        this.field[i][j] = new Cell();
      }
    }
    for (let i = 0; i < h; i++) {
      for (let j = 0; j < w; j++) {
        // 0 1 2
        // 3 x 4
        // 5 6 7
        this.field[i][j].setSlot(0, this.safeGet(i - 1, j - 1));
        this.field[i][j].setSlot(1, this.safeGet(i - 1, j));
        this.field[i][j].setSlot(2, this.safeGet(i - 1, j + 1));
        this.field[i][j].setSlot(3, this.safeGet(i, j - 1));
        this.field[i][j].setSlot(4, this.safeGet(i, j + 1));
        this.field[i][j].setSlot(5, this.safeGet(i + 1, j - 1));
        this.field[i][j].setSlot(6, this.safeGet(i + 1, j));
        this.field[i][j].setSlot(7, this.safeGet(i + 1, j + 1));
      }
    }
    if (typeof widthOrState != "number") {
      this.setState(widthOrState);
    }
  }

  private safeGet(i: number, j: number): Cell | null {
    if (i < 0 || i >= this.field.length) return null;
    if (j < 0 || j >= this.field.length) return null;
    return this.field[i][j];
  }

  nextGeneration(): void {
    for (let line of this.field) {
      for (let cell of line) cell.findNewStatus();
    }
    for (let line of this.field) {
      for (let cell of line) cell.useNewStatus();
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 0; i < this.field.length; i++) {
      for (let j = 0; j < this.field[i].length; j++) {
        this.field[i][j].setStatus(newState[i][j]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.field.length; i++) {
      for (let j = 0; j < this.field[i].length; j++) {
        currentState[i][j] = this.field[i][j].getStatus();
      }
    }
  }

  toggleCell(r: number, c: number): void {
    this.field[r][c].setStatus(!this.field[r][c].getStatus());
  }
}
