import { Cell } from './Cell';

export class LifeBoard {
  private m: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(ws: number | boolean[][], h = 0) {
    const lines = typeof ws === 'number' ? h : ws.length;
    const columns = typeof ws === 'number' ? ws : ws[0].length;
    let i = 0;
    while (i < lines) {
      this.m.push([]);
      let j = 0;
      while (j < columns) {
        this.m[i].push(new Cell(typeof ws === 'number' ? false : ws[i][j]));
        j++;
      }
      i++;
    }

    // start from 1 for not have the index error
    i = 1;
    while (i < lines - 1) {
      let j = 1;
      while (j < columns - 1) {
        this.m[i][j].insert(this.m[i - 1][j - 1], this.m[i - 1][j], this.m[i - 1][j + 1]);
        this.m[i][j].insert(this.m[i][j - 1], this.m[i][j + 1]);
        this.m[i][j].insert(this.m[i + 1][j - 1], this.m[i + 1][j], this.m[i + 1][j + 1]);
        j++;
      }
      i++;
    }
  }

  nextGeneration(): void {
    for (const line of this.m) line.forEach((e) => e.before());
    for (const line of this.m) line.forEach((e) => e.after());
  }

  setState(newState: boolean[][]): void {
    let i = 0;
    while (i < this.m.length) {
      let j = 0;
      while (j < this.m[i].length) {
        if (newState[i][j]) this.m[i][j].opposite();
        j++;
      }
      i++;
    }
  }

  getState(currentState: boolean[][]): void {
    let i = 0;
    while (i < this.m.length) {
      let j = 0;
      while (j < this.m[i].length) {
        currentState[i][j] = this.m[i][j].alive();
        j++;
      }
      i++;
    }
  }

  toggleState(r: number, c: number): void {
    this.m[r][c].opposite();
  }
}
