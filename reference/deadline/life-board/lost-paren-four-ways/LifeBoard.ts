import { Cell } from "./Cell.js";

const blank = (w: number, h: number) => [...Array(h)].map(() => [...Array(w)].map(() => false));

export class LifeBoard {
  private field: Cell[][];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(src: number | boolean[][], h = 0) {
    const seed = typeof src === "number" ? blank(src, h) : src;
    this.field = seed.map(row => row.map(() => new Cell()));
    this.field.forEach((row, r) => row.forEach((cell, c) => {
      const ways = [[-1, 0], [1, 0], [0, -1], [0, 1]];
      cell.links = ways.map(([y, x]) => this.field[r + y]?.[c + x]).filter(Boolean);
    }));
    this.setState(seed);
  }

  nextGeneration(): void {
    this.field.forEach(row => row.forEach(cell => cell.stage());
    this.field.forEach(row => row.forEach(cell => cell.flush()));
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => this.field[r][c].setActive(v)));
  }

  getState(currentState: boolean[][]): void {
    this.field.forEach((row, r) => row.forEach((cell, c) => { currentState[r][c] = cell.isActive(); }));
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].setActive(!this.field[r][c].isActive());
  }
}
