import type { Cell } from './Cell.js'

export class LifeCell implements Cell {
  #on = false
  #next = false
  #adj: Cell[] = []

  isAlive(): boolean { return this.#on }
  toggle(): void { this.#on = !this.#on }
  die(): void { this.#on = false }
  addNeighbor(neighbor: Cell): void { this.#adj = [...this.#adj, neighbor] }

  plan(): void {
    const n = this.#adj.filter(c => c.isAlive()).length
    this.#next = this.#on
      ? [2, 3].includes(n)
      : n >= 3
  }

  act(): void { this.#on = this.#next }
}
