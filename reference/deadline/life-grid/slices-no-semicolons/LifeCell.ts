import type { Cell } from "./Cell"

const STAYS = [2, 3, 4]
const STARTS = [3]

export class LifeCell implements Cell {
  private on = false
  private pending = false
  private around: Cell[] = []

  isAlive = () => this.on

  toggle = () => {
    this.on = !this.on
  }

  die = () => {
    this.on = false
  }

  addNeighbor = (c: Cell) => {
    this.around = [...this.around, c]
  }

  plan = () => {
    const n = this.around.reduce((sum, c) => sum + Number(c.isAlive()), 0)
    this.pending = (this.on ? STAYS : STARTS).includes(n)
  }

  act = () => {
    this.on = this.pending
  }
}
