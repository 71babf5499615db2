import { Cell } from './Cell'

export class LifeBoard {
  #grid: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(a: number | boolean[][], b = 0) {
    const [cols, rows] = typeof a === 'number' ? [a, b] : [a[0].length, a.length]
    this.#grid = [...Array(rows)].map(() => [...Array(cols)].map(() => new Cell()))
    this.#link(rows, cols)
    if (typeof a !== 'number') this.setState(a)
  }

  #link(rows: number, cols: number) {
    this.#grid.forEach((line, r) => line.forEach((cell, c) => {
      for (const i of [-1, 0, 1]) {
        for (const j of [-1, 0, 1]) {
          if (i === 0 && j === 0) continue
          // the % stops it going out of bounds
          const row = (r + i + rows) % rows
          const col = (c + j + cols) % cols
          cell.connect(this.#grid[row][col])
        }
      }
    }))
  }

  nextGeneration(): void {
    this.#grid.flat().forEach(cell => cell.evaluate())
    this.#grid.flat().forEach(cell => cell.flush())
  }

  setState(newState: boolean[][]): void {
    this.#grid.forEach((line, r) => line.forEach((cell, c) => { cell.alive = newState[r][c] }))
  }

  getState(currentState: boolean[][]) {
    return this.#grid.map(line => line.map(cell => cell.alive))
  }

  toggleState(r: number, c: number): void {
    this.#grid[r][c].alive = !this.#grid[r][c].alive
  }
}
