import { Cell } from "./Cell.ts"

export class LifeCell implements Cell {
  private live = false
  private soon = false
  private ring: Cell[] = []

  isAlive = () => this.live

  toggle = () => {
    this.live = !this.live
  }

  die = () => {
    this.live = false
  }

  addNeighbor = (neighbor: Cell) => {
    this.ring.push(neighbor)
  }

  plan = () => {
    const n = this.ring.filter(c => c.isAlive()).length
    if (this.live && (n < 2 || n > 3)) this.soon = false
    else if (!this.live && n === 3) this.soon = true
  }

  act = () => {
    this.live = this.soon
  }
}
