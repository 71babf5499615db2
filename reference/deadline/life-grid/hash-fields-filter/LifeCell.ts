import type { Cell } from './Cell.js'

export class LifeCell implements Cell {
  #alive = false
  #planned = false
  #neighbors: Cell[] = []

  isAlive(): boolean {
    return this.#alive
  }

  toggle(): void {
    this.#alive = !this.#alive
  }

  die(): void {
    this.#alive = false
  }

  addNeighbor(neighbor: Cell): void {
    this.#neighbors = [...this.#neighbors, neighbor]
  }

  plan(): void {
    const living = this.#neighbors.filter(n => n.isAlive).length
    this.#planned = this.#alive ? [2, 3].includes(living) : living === 3
  }

  act(): void {
    this.#alive = this.#planned
  }
}
