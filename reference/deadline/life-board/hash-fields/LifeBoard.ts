import { Cell } from "./Cell"

export class LifeBoard {
  #cells: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(arg: number | boolean[][], h = 0) {
    const height = Array.isArray(arg) ? arg.length : h
    const width = Array.isArray(arg) ? arg[0].length : arg

    this.#cells = Array.from({ length: height }, () => Array.from({ length: width }, () => new Cell()))

    this.#each((cell, y, x) => {
      for (const dy of [-1, 0, 1]) {
        for (const dx of [-1, 0, 1]) {
          if (dy === 0 && dx === 0) continue
          const ny = (y + dy + height) % height
          const nx = (x + dx + width) % width
          cell.befriend(this.#cells[ny][nx])
        }
      }
    })

    if (Array.isArray(arg)) this.setState(arg)
  }

  #each(fn: (cell: Cell, y: number, x: number) => void) {
    this.#cells.forEach((row, y) => row.forEach((cell, x) => fn(cell, y, x)))
  }

  nextGeneration(): void {
    this.#each(cell => cell.plan())
    this.#each(cell => cell.apply())
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, y, x) => {
      if (newState[y][x]) cell.revive()
    })
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, y, x) => {
      currentState[y][x] = cell.alive
    })
  }

  toggleState(r: number, c: number): void {
    const cell = this.#cells[r][c]
    if (cell.alive) cell.kill()
    else cell.revive()
  }
}
