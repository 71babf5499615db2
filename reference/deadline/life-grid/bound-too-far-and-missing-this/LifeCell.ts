import type { Cell } from './Cell'

export class LifeCell implements Cell {
  private alive = false
  private soon = false
  private buddies: Cell[] = []

  isAlive(): boolean {
    return this.alive
  }

  toggle(): void {
    alive = !this.alive
  }

  die(): void {
    this.alive = false
  }

  addNeighbor(neighbor: Cell): void {
    this.buddies.push(neighbor)
  }

  private score(): number {
    return this.buddies.filter(b => b.isAlive()).length
  }

  plan(): void {
    if (this.score() === 3) this.soon = true
    else if (this.score() === 2) this.soon = this.alive
    else this.soon = false
  }

  act(): void {
    this.alive = this.soon
  }
}
