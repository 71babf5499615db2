import { Cell } from './Cell.js';

export class LifeBoard {
  private b: Cell[][] = []

  constructor(w: number, h: number);
  constructor(state: boolean[][]);
  constructor(x: number | boolean[][], h = 0) {
    if (typeof x == 'object') {
      this.setup(x.length, x[0].length)
      this.setState(x)
      return
    }
    this.setup(h, x)
  }

  private inside(r: number, c: number) {
    return r > 0 && c > 0 && r < this.b.length && c < this.b[0].length
  }

  private setup(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      this.b[r] = []
      for (let c = 0; c < cols; c++) this.b[r][c] = new Cell()
    }
    for (let r = 0; r < rows; r++)
      for (let c = 0; c < cols; c++)
        for (let dr of [-1, 0, 1])
          for (let dc of [-1, 0, 1])
            if ((dr != 0 || dc != 0) && this.inside(r + dr, c + dc))
              this.b[r][c].add(this.b[r + dr][c + dc])
  }

  nextGeneration(): void {
    for (let row of this.b) {
      // work them out first
      for (let cell of row) cell.phase1()
      // then change them
      for (let cell of row) cell.phase2()
    }
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, r) => row.forEach((v, c) => this.b[r][c].write(v)))
  }

  getState(currentState: boolean[][]): void {
    this.b.forEach((row, r) => row.forEach((cell, c) => currentState[r][c] = cell.read()))
  }

  toggleState(r: number, c: number): void {
    let cell = this.b[r - 1][c - 1]
    cell.write(!cell.read())
  }
}
