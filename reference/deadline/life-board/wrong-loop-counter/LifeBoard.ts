import { Cell } from './Cell';

export class LifeBoard {
  private arr: Cell[][] = [];
  private W: number;
  private H: number;

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(v: number | boolean[][], h = 0) {
    this.W = typeof v === 'number' ? v : v[0].length;
    this.H = typeof v === 'number' ? h : v.length;
    for (let i = 0; i < this.H; i++) {
      this.arr[i] = [];
      for (let j = 0; j < this.W; j++) {
        this.arr[i][j] = new Cell(typeof v === 'number' ? false : v[i][j]);
      }
    }
    for (let i = 0; i < this.H; i++) {
      for (let j = 0; j < this.W; j++) {
        const n = this.arr[i][j].neighbours;
        const up = i > 0, down = i < this.H - 1, left = j > 0, right = j < this.W - 1;
        if (up) n.push(this.arr[i - 1][j]);
        if (down) n.push(this.arr[i + 1][j]);
        if (left) n.push(this.arr[i][j - 1]);
        if (right) n.push(this.arr[i][j + 1]);
        if (up && left) n.push(this.arr[i - 1][j - 1]);
        if (up && right) n.push(this.arr[i - 1][j + 1]);
        if (down && left) n.push(this.arr[i + 1][j - 1]);
        if (down && right) n.push(this.arr[i + 1][j + 1]);
      }
    }
  }

  nextGeneration(): void {
    for (let i = 0; i < this.H; i++) {
      for (let j = 0; j < this.W; j++) {
        this.arr[i][j].work();
      }
    }
    for (let i = 0; i < this.H; i++) {
      for (let j = 0; j < this.W; i++) {
        this.arr[i][j].save();
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (let i = 1; i < this.H; i++) {
      for (let j = 0; j < this.W; j++) this.arr[i][j].current = newState[i][j];
    }
  }

  getState(currentState: boolean[][]): void {
    for (let i = 0; i < this.H; i++) {
      for (let j = 0; j < this.W; j++) currentState[i][j] = this.arr[i][j].current;
    }
  }

  toggleState(r: number, c: number): void {
    this.arr[r][c].current = !this.arr[r][c].current;
  }
}
