import type { Cell } from './Cell.js'

export class LifeCell implements Cell {
  #living = false
  #planned = false
  #others: Cell[] = []

  isAlive(): boolean {
    return this.#living
  }

  toggle(): void {
    this.#living = !this.#living
  }

  die(): void {
    this.#living = false
  }

  addNeighbor(neighbor: Cell): void {
    this.#others = [...this.#others, neighbor]
  }

  plan(): void {
    const n = this.#others.filter(o => o.isAlive()).length
    this.#planned = this.#living ? n === 2 || n === 3 : n === 3
  }

  act(): void {
    this.#living = this.#planned
  }
}
