import { Cell } from './Cell.js'

const STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]]

export class LifeBoard {
  #g: Cell[][]

  constructor(w: number, h: number)
  constructor(state: boolean[][])
  constructor(a: number | boolean[][], h = 0) {
    const [W, H] = typeof a === 'number' ? [a, h] : [a[0].length, a.length]
    this.#g = Array.from({ length: H }, () => Array.from({ length: W }, () => new Cell()))
    this.#g.forEach((row, y) => row.forEach((cell, x) => {
      // at() just gives undefined when its off the board
      const found = STEPS.map(([dy, dx]) => this.#g.at(y + dy)?.at(x + dx))
      cell.meet(found.filter(f => f !== undefined) as Cell[])
    }))
    if (typeof a !== 'number') this.setState(a)
  }

  nextGeneration(): void {
    const all = this.#g.flat()
    all.forEach(c => c.think())
    all.forEach(c => c.go())
  }

  setState(newState: boolean[][]): void {
    newState.forEach((row, y) => row.forEach((v, x) => { this.#g[y][x].on = v }))
  }

  getState(currentState: boolean[][]): void {
    currentState = this.#g.map(row => row.map(c => c.on))
  }

  toggleState(r: number, c: number): void {
    this.#g[r][c].on = !this.#g[r][c].on
  }
}
