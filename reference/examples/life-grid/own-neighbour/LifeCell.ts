import { Cell } from './Cell'

export class LifeCell implements Cell {
  private state = { current: false, next: false }
  private friends: Array<Cell> = []

  isAlive = (): boolean => this.state.current

  toggle = (): void => {
    this.state = { ...this.state, current: !this.state.current }
  }

  die = (): void => {
    this.state = { ...this.state, current: false }
  }

  addNeighbor = (neighbor: Cell): void => {
    this.friends.push(neighbor)
  }

  plan = (): void => {
    const total = this.friends.filter(f => f.isAlive()).length
    const wanted = this.state.current ? [2, 3] : [3]
    this.state.next = wanted.includes(total)
  }

  act = (): void => {
    this.state.current = this.state.next
  }
}
