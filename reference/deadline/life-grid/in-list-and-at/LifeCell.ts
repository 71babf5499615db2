import type { Cell } from './Cell'

export class LifeCell implements Cell {
  #on = false
  #soon = false
  #around: Cell[] = []

  isAlive() { return this.#on }
  toggle() { this.#on = !this.#on }
  die() { this.#on = false }
  addNeighbor(other: Cell) { this.#around.push(other) }

  plan() {
    const n = this.#around.filter(x => x.isAlive()).length
    if (this.#on) {
      this.#soon = n in [2, 3]
    } else {
      this.#soon = n === 3
    }
  }

  act() { this.#on = this.#soon }
}
