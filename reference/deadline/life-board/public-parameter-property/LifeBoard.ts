import { Cell } from './Cell'

export class LifeBoard {
  private rows: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(arg: number | boolean[][], h = 0) {
    const height = Array.isArray(arg) ? arg.length : h
    const width = Array.isArray(arg) ? arg[0].length : arg

    // befriend goes both ways so only look at cells that are already made
    for (let r = 0; r < height; r++) {
      this.rows[r] = []
      for (let c = 0; c < width; c++) {
        const me = new Cell(Array.isArray(arg) && arg[r][c])
        this.rows[r][c] = me
        if (c > 0) me.befriend(this.rows[r][c - 1])
        if (r > 0) me.befriend(this.rows[r - 1][c])
        if (r > 0 && c > 0) me.befriend(this.rows[r - 1][c - 1])
        if (r > 0 && c < width - 1) me.befriend(this.rows[r - 1][c + 1])
      }
    }
  }

  nextGeneration(): void {
    this.rows.forEach(row => row.forEach(x => x.decide()))
    this.rows.forEach(row => row.forEach(x => x.apply()))
  }

  setState(newState: boolean[][]): void {
    for (const [r, row] of this.rows.entries())
      for (const [c, x] of row.entries()) x.living = newState[r][c]
  }

  getState(currentState: boolean[][]): void {
    for (const [r, row] of this.rows.entries())
      for (const [c, x] of row.entries()) currentState[r][c] = x.living
  }

  toggleState(r: number, c: number): void {
    this.rows[r][c].living = !this.rows[r][c].living
  }
}
