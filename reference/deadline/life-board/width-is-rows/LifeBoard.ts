import { Cell } from './Cell'

const DIRS = [[-1,-1],[-1,0],[-1,1],[0,-1],[0,1],[1,-1],[1,0],[1,1]]

export class LifeBoard {
  #b: Cell[][] = []

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(x: number | boolean[][], h = 0) {
    if (typeof x === 'number') {
      this.#init(x, h)
    } else {
      this.#init(x.length, x[0].length)
      this.setState(x)
    }
  }

  #init(rows: number, cols: number) {
    for (let r = 0; r < rows; r++) {
      const line = []
      for (let c = 0; c < cols; c++) line.push(new Cell())
      this.#b.push(line)
    }
    this.#each((cell, r, c) => {
      for (const [p, q] of DIRS) {
        const o = this.#b[r + p]?.[c + q]
        if (o) cell.meet(o)
      }
    })
  }

  #each(f: (cell: Cell, r: number, c: number) => void) {
    this.#b.forEach((line, r) => line.forEach((cell, c) => f(cell, r, c)))
  }

  nextGeneration(): void {
    this.#each(cell => cell.look())
    this.#each(cell => cell.go())
  }

  setState(newState: boolean[][]): void {
    this.#each((cell, r, c) => cell.put(newState[r][c]))
  }

  getState(currentState: boolean[][]): void {
    this.#each((cell, r, c) => { currentState[r][c] = cell.on() })
  }

  toggleState(r: number, c: number): void {
    this.#b[r][c].flip()
  }
}
