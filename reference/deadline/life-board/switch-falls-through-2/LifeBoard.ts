import { Cell } from "./Cell.js";

export class LifeBoard {
  private dish: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(thing: number | boolean[][], h = 0) {
    switch (typeof thing) {
      case "number":
        this.fill(h, thing);
        break;
      default:
        this.fill(thing.length, thing[0].length);
        this.setState(thing);
    }
  }

  private fill(rs: number, cs: number) {
    for (let r = 0; r < rs; r++) {
      this.dish[r] = [];
      for (let c = 0; c < cs; c++) { this.dish[r][c] = new Cell(); }
    }
    for (let r = 0; r < rs; r++) {
      for (let c = 0; c < cs; c++) {
        const r0 = r == 0 ? 0 : r - 1, r1 = r == rs - 1 ? r : r + 1;
        const c0 = c == 0 ? 0 : c - 1, c1 = c == cs - 1 ? c : c + 1;
        for (let y = r0; y <= r1; y++) {
          for (let x = c0; x <= c1; x++) {
            if (!(y == r && x == c)) { this.dish[r][c].joinWith(this.dish[y][x]); }
          }
        }
      }
    }
  }

  nextGeneration(): void {
    this.dish.forEach(r => { r.forEach(c => { c.rules(); }); });
    this.dish.forEach(r => { r.forEach(c => { c.shift(); }); });
  }

  setState(newState: boolean[][]): void {
    newState.forEach((r, y) => { r.forEach((b, x) => { this.dish[y][x].force(b); }); });
  }

  getState(currentState: boolean[][]): void {
    this.dish.forEach((r, y) => { r.forEach((c, x) => { currentState[y][x] = c.isAlive(); }); });
  }

  toggleState(r: number, c: number): void {
    this.dish[r][c].toggle();
  }
}

// testing
const demo = new LifeBoard(4, 4);
demo.toggleState(1, 1);
demo.print();
