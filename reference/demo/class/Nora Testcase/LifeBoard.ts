import { Cell } from './Cell.js'

function* range(from: number, to: number): Generator<number> {
  for (let i = from; i < to; i++) {
    yield i
  }
}

export class LifeBoard {
  private readonly rows: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(spec: number | boolean[][], h = 1) {
    const width = spec instanceof Array ? spec[0].length : spec
    const height = spec instanceof Array ? spec.length : h
    this.rows = Array.from(range(0, height), () => Array.from(range(0, width), () => new Cell()))
    for (const { cell, r, c } of this.places()) {
      cell.adopt(this.peersOf(r, c))
      if (spec instanceof Array) {
        cell.reset(spec[r][c])
      }
    }
  }

  private *places() {
    for (const r of this.rows.keys()) {
      for (const c of this.rows[r].keys()) {
        yield { cell: this.rows[r][c], r, c }
      }
    }
  }

  private *peersOf(r: number, c: number): Generator<Cell> {
    for (const k of range(0, 9)) {
      const i = r + Math.floor(k / 3) - 1
      const j = c + (k % 3) - 1
      if (k !== 4 && i in this.rows && j in this.rows[i]) {
        yield this.rows[i][j]
      }
    }
  }

  nextGeneration(): void {
    for (const { cell } of this.places()) {
      for (const phase of ['dusk', 'dawn'] as const) {
        cell[phase]()
      }
    }
  }

  setState(newState: boolean[][]): void {
    for (const { cell, r, c } of this.places()) {
      cell.reset(newState[r][c])
    }
  }

  getState(currentState: boolean[][]): void {
    for (const { cell, r, c } of this.places()) {
      currentState[r][c] = cell.valueOf()
    }
  }

  toggleState(r: number, c: number): void {
    const cell = this.rows[r][c]
    cell.reset(!cell.valueOf())
  }

  toString(): string {
    return this.rows.map((row) => row.join('')).join('\n')
  }
}
