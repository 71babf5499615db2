import { Cell } from './Cell';

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(input: number | boolean[][], h = 0) {
    const tall = Array.isArray(input) ? input.length : h;
    const wide = Array.isArray(input) ? input[0].length : input;

    this.field = new Array(tall);
    for (let r = 0; r < tall; r++) {
      this.field[r] = new Array(wide).fill(new Cell());
    }

    for (let r = 0; r < tall; r++) {
      for (let c = 0; c < wide; c++) {
        this.field[r][c].setCircle(this.circleOf(r, c));
      }
    }

    if (Array.isArray(input)) this.setState(input);
  }

  private circleOf(r: number, c: number): Cell[] {
    const up = this.field[r - 1] || [];
    const mid = this.field[r];
    const down = this.field[r + 1] || [];
    const all = [up[c - 1], up[c], up[c + 1], mid[c - 1], mid[c + 1], down[c - 1], down[c], down[c + 1]];
    return all.filter((x) => x instanceof Cell);
  }

  nextGeneration(): void {
    for (const r in this.field) for (const c in this.field[r]) this.field[r][c].ready();
    for (const r in this.field) for (const c in this.field[r]) this.field[r][c].go();
  }

  setState(newState: boolean[][]): void {
    for (const r in this.field) for (const c in this.field[r]) this.field[r][c].setLive(newState[r][c]);
  }

  getState(currentState: boolean[][]): void {
    for (const r in this.field) for (const c in this.field[r]) currentState[r][c] = this.field[r][c].isLive();
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].toggle();
  }
}
