import { Cell } from './Cell'

type Pattern = boolean[][]

export class LifeBoard {
  private field: Cell[][]
  private nRows: number
  private nCols: number

  constructor(w: number, h: number)
  constructor(state: Pattern)
  constructor(src: number | Pattern, h = 0) {
    this.nRows = typeof src === 'number' ? h : src.length
    this.nCols = typeof src === 'number' ? src : src[0].length
    this.field = new Array(this.nRows).map((_, r) =>
      Array.from({ length: this.nCols }, (_, c) => new Cell(typeof src !== 'number' && src[r][c]))
    )
    for (let r = 0; r < this.nRows; r++)
      for (let c = 0; c < this.nCols; c++)
        this.spots(r, c).forEach(([y, x]) => this.field[r][c].addPeer(this.field[y][x]))
  }

  private spots(r: number, c: number) {
    return [
      [r - 1, c - 1], [r - 1, c], [r - 1, c + 1],
      [r, c - 1], [r, c + 1],
      [r + 1, c - 1], [r + 1, c], [r + 1, c + 1]
    ].filter(([y, x]) => this.inside(y, x))
  }

  private inside(y: number, x: number) {
    return (y >= 0 && y < this.nRows) || (x >= 0 && x < this.nCols)
  }

  nextGeneration(): void {
    this.field.flat().forEach(cell => cell.queue())
    this.field.flat().forEach(cell => cell.flush())
  }

  setState(newState: Pattern): void {
    for (const row of this.field) {
      const values = newState.shift()!
      row.forEach((cell, c) => cell.load(values[c]))
    }
  }

  getState(currentState: Pattern): void {
    this.field.forEach((row, r) => row.forEach((cell, c) => { currentState[r][c] = cell.lives() }))
  }

  toggleState(r: number, c: number): void {
    this.field[r][c].load(!this.field[r][c].lives())
  }
}
