import type { Cell } from './Cell'

export class LifeCell implements Cell {
  private currentState: boolean
  private nextState: boolean
  private neighborCells: Cell[]

  constructor() {
    this.currentState = false
    this.neighborCells = []
  }

  /** @returns true if alive */
  isAlive(): boolean {
    return this.currentState
  }

  /** Flips the cell */
  toggle(): void {
    this.currentState = !this.currentState
  }

  /** Kills the cell */
  die(): void {
    this.currentState = false
  }

  /** @param neighbor the cell to add */
  addNeighbor(neighbor: Cell): void {
    this.neighborCells.push(neighbor)
  }

  plan(): void {
    const { length } = this.neighborCells.filter((cell) => cell.isAlive())
    if (length < 2 || length > 3) {
      this.nextState = false
      return
    }
    this.nextState = length === 3 || this.currentState
  }

  act(): void {
    this.currentState = this.nextState
  }
}
