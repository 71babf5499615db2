import type { Cell } from './Cell'

export class LifeCell implements Cell {
  private lit = false
  private litNext = false
  private neighbours: Cell[] = []

  isAlive(): boolean { return this.lit }
  toggle(): void { this.lit = !this.lit }
  die(): void { this.lit = false }
  addNeighbor(neighbour: Cell): void { this.neighbours.push(neighbour) }

  plan(): void {
    const tally = this.neighbours.reduce((t, n) => t + (n.isAlive() ? 1 : 0), 0)
    const fewest = this.lit ? 2 : 3
    this.litNext = tally >= fewest && tally <= 3
  }

  act(): void { this.lit = this.litNext }
}
