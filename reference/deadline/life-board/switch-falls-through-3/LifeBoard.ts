import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(v: number | boolean[][], h = 0) {
    let pattern: boolean[][] = [];
    if (typeof v === 'number') {
      for (let i = 0; i < h; i++) pattern.push(new Array(v).fill(false));
    } else pattern = v;

    this.field = pattern.map(l => l.map(b => new Cell(b)));
    for (let r = 0; r < this.field.length; r++) {
      for (let c = 0; c < this.field[0].length; c++) {
        const z = this.field[r][c];
        z.fillSlot(0, this.at(r - 1, c - 1));
        z.fillSlot(1, this.at(r - 1, c));
        z.fillSlot(2, this.at(r - 1, c + 1));
        z.fillSlot(3, this.at(r, c - 1));
        z.fillSlot(4, this.at(r, c + 1));
        z.fillSlot(5, this.at(r + 1, c - 1));
        z.fillSlot(6, this.at(r + 1, c));
        z.fillSlot(7, this.at(r + 1, c + 1));
      }
    }
  }

  private at(r: number, c: number): Cell | null {
    if (r < 0 || c < 0 || r >= this.field.length || c >= this.field[0].length) return null;
    return this.field[r][c];
  }

  nextGeneration(): void {
    for (const l of this.field) { for (const z of l) { z.rules(); } }
    for (const l of this.field) { for (const z of l) { z.finish(); } }
  }

  setState(newState: boolean[][]): void {
    for (let r = 0; r < newState.length - 1; r++) {
      for (let c = 0; c < newState[r].length; c++) {
        this.field[r][c].setStatus(newState[r][c]);
      }
    }
  }

  getState(currentState: boolean[][]): void {
    for (let r = 0; r < this.field.length; r++) {
      for (let c = 0; c < this.field[r].length; c++) {
        currentState[r][c] = this.field[r][c].getStatus();
      }
    }
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].setStatus(this.field[r][c].getStatus() ? false : true);
  }
}
