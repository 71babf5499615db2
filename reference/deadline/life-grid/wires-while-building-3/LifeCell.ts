import type { Cell } from './Cell'

export class LifeCell implements Cell {
  private now = false
  private soon = false
  private nextTo: Cell[] = []

  isAlive(): boolean {
    return this.now
  }

  toggle(): void {
    this.soon = !this.now
  }

  die(): void {
    this.now = false
    this.soon = false
  }

  addNeighbor(neighbor: Cell): void {
    this.nextTo.unshift(neighbor)
  }

  plan(): void {
    let x = 0
    let i = 0
    while (i < this.nextTo.length) {
      if (this.nextTo[i].isAlive()) x++
      i++
    }
    if (x < 2) this.soon = false
    else if (x > 3) this.soon = false
    else if (x == 3) this.soon = true
    else this.soon = this.now
  }

  act(): void {
    this.now = this.soon
  }
}
