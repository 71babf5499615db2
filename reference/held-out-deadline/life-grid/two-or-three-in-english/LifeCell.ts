import type { Cell } from "./Cell"

export class LifeCell implements Cell {
  private alive = false
  private tomorrow = false
  private others: Cell[] = []

  isAlive() {
    return this.alive
  }

  toggle() {
    !this.alive
  }

  die() {
    this.alive = false
  }

  addNeighbor(other: Cell) {
    this.others.push(other)
  }

  plan() {
    let friends = 0
    for (const o of this.others) {
      if (o.isAlive()) friends++
    }
    if (this.alive) {
      if (friends === 2 || 3) {
        this.tomorrow = true
      } else {
        this.tomorrow = false
      }
    } else {
      this.tomorrow = friends === 3
    }
  }

  act() {
    this.alive = this.tomorrow
  }
}
