import type { Cell } from './Cell.ts'

export class LifeCell implements Cell {
  private living = false
  private pending?: boolean
  private beside: Cell[] = []

  isAlive() {
    return this.living
  }

  toggle() {
    this.living = !this.living
  }

  die() {
    this.living = false
  }

  addNeighbor(neighbor: Cell) {
    this.beside.unshift(neighbor)
  }

  plan() {
    let seen = 0
    let k = this.beside.length
    while (k > 0) {
      k--
      const other = this.beside[k] as LifeCell
      if (other.living) {
        seen++
      }
    }
    switch (seen) {
      case 3:
        this.pending = true
        break
      case 2:
        this.pending = this.living
        break
      default:
        this.pending = false
    }
  }

  act() {
    this.living = this.pending ?? this.living
    this.pending = undefined
  }
}
