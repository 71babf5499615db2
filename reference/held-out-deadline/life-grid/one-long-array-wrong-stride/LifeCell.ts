import type { Cell } from './Cell'

const LONELY = 2
const CROWDED = 4

export class LifeCell implements Cell {
  private now = false
  private later = false
  private ring: Cell[] = []

  isAlive() { return this.now }
  toggle() { this.now = !this.now }
  die() { this.now = false }
  addNeighbor(other: Cell) { this.ring.push(other) }

  plan() {
    const total = this.ring.reduce((sum, x) => sum + Number(x.isAlive()), 0)
    if (!this.now) {
      this.later = total === 3
      return
    }
    this.later = total >= LONELY && total <= CROWDED
  }

  act() { this.now = this.later }
}
