import { Cell } from './Cell.js'

export class LifeBoard {
  #grid: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(a: number | boolean[][], h = 0) {
    const [rows, cols] = typeof a === 'number' ? [h, a] : [a.length, a[0].length]
    this.#grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => new Cell()))
    this.#each((cell, y, x) => {
      const block = this.#grid
        .slice(Math.max(0, y - 1), y + 2)
        .flatMap(row => row.slice(Math.max(0, x - 1), x + 2))
      cell.link(block.filter(other => other !== cell))
    })
    if (typeof a !== 'number') this.setState(a)
  }

  #each(fn: (cell: Cell, y: number, x: number) => void) {
    this.#grid.forEach((row, y) => row.forEach((cell, x) => fn(cell, y, x)))
  }

  nextGeneration(): void {
    this.#each(cell => {
      cell.decide()
      cell.commit()
    })
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, y, x) => { cell.alive = newState[y][x] })
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, y, x) => { currentState[y][x] = cell.alive })
  }

  toggleState(r: number, c: number): void {
    this.#grid[r][c].alive = !this.#grid[r][c].alive
  }
}
