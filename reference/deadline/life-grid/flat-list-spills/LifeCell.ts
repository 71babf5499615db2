import type { Cell } from './Cell'

export class LifeCell implements Cell {
  #on = false
  #soon = false
  #around: Cell[] = []

  isAlive() { return this.#on }

  toggle() { this.#on = !this.#on }

  die() { this.toggle() }

  addNeighbor(c: Cell) { this.#around.push(c) }

  plan() {
    const n = this.#around.reduce((sum, c) => sum + (c.isAlive() ? 1 : 0), 0)
    this.#soon = this.#on ? n === 2 || n === 3 : n === 3
  }

  act() { this.#on = this.#soon }
}
