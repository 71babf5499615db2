import type { Cell } from './Cell'

export class LifeCell implements Cell {
  private on = false
  private next = false
  private adj: Cell[] = []

  isAlive() { return this.on }
  toggle() { this.on = !this.on }
  die() { this.on = false }
  addNeighbor(c: Cell) { this.adj = [...this.adj, c] }

  plan() {
    const n = this.adj.filter(c => c.isAlive()).length
    this.next = this.on
      ? [2, 3].includes(n)
      : n >= 3
  }

  act() { this.on = this.next }
}
