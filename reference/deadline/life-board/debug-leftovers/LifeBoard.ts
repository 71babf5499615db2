import { Cell } from './Cell';

export class LifeBoard {
  private arr: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(widthOrState: number | boolean[][], h = 0) {
    if (typeof widthOrState === 'number') {
      this.make(h, widthOrState);
      if (h >= 3 && widthOrState >= 3) {
        for (let j = 0; j < 3; j++) this.arr[1][j].set(true);
      }
    } else {
      this.make(widthOrState.length, widthOrState[0].length);
      this.setState(widthOrState);
    }
    // console.log(this.toString());
  }

  private make(n: number, m: number) {
    for (let i = 0; i < n; i++) {
      const tmp: Cell[] = [];
      for (let j = 0; j < m; j++) {
        tmp.push(new Cell(i + "," + j));
      }
      this.arr.push(tmp);
    }
    for (let i = 0; i < n; i++) {
      for (let j = 0; j < m; j++) {
        for (const [p, q] of [[i-1,j-1],[i-1,j],[i-1,j+1],[i,j-1],[i,j+1],[i+1,j-1],[i+1,j],[i+1,j+1]]) {
          // console.log("HERE", p, q);
          if (this.arr[p] && this.arr[p][q]) this.arr[i][j].add(this.arr[p][q]);
        }
      }
    }
  }

  nextGeneration(): void {
    // console.log("before\n" + this);
    this.arr.forEach(r => r.forEach(c => c.check()));
    this.arr.forEach(r => r.forEach(c => c.finish()));
  }

  setState(newState: boolean[][]): void {
    this.arr.forEach((r, i) => r.forEach((c, j) => c.set(newState[i][j])));
  }

  getState(currentState: boolean[][]): void {
    this.arr.forEach((r, i) => r.forEach((c, j) => { currentState[i][j] = c.get(); }));
  }

  toggleState(r: number, c: number): void {
    this.arr[r][c].set(!this.arr[r][c].get());
  }

  toString() {
    return this.arr.map(r => r.map(c => c.get() ? "#" : ".").join("")).join("\n");
  }
}
