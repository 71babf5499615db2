import { Cell } from './Cell';

class LifeBoard {
  private b: Cell[][] = [];

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(w: number | boolean[][], h = 0) {
    const cols = typeof w === 'number' ? w : w[0].length;
    const rows = typeof w === 'number' ? h : w.length;

    for (let r = 0; r < rows; r++) {
      this.b[r] = [];
      for (let c = 0; c < cols; c++) {
        this.b[r][c] = new Cell(typeof w === 'number' ? false : w[r][c]);
      }
    }

    for (let r = 0; r < rows; r++) {
      for (let c = 0; c < cols; c++) {
        const me = this.b[r][c];
        if (r > 0) me.join(this.b[r - 1][c]); // up
        if (r < rows - 1) me.join(this.b[r + 1][c]); // down
        if (c > 0) me.join(this.b[r][c - 1]); // left
        if (c < cols - 1) me.join(this.b[r][c + 1]); // right
      }
    }
  }

  nextGeneration(): void {
    this.b.flat().forEach(x => x.predict());
    this.b.flat().forEach(x => x.update());
  }

  setState(newState: boolean[][]): void {
    this.b.forEach((row, r) => row.forEach((x, c) => x.change(newState[r][c])));
  }

  getState(currentState: boolean[][]): void {
    this.b.forEach((row, r) => row.forEach((x, c) => { currentState[r][c] = x.value(); }));
  }

  toggleState(r: number, c: number): void {
    this.b[r][c].change(!this.b[r][c].value());
  }

  toString() {
    return this.b.map(row => row.join('')).join('\n');
  }
}

export default LifeBoard;
