import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private amAlive = false
  private goingToLive = false
  private nextDoor: Cell[] = []

  isAlive(): boolean {
    return this.amAlive
  }

  toggle(): void {
    if (this.amAlive) { this.die() } else { this.amAlive = true }
  }

  die(): void {
    this.amAlive = false
  }

  addNeighbor(neighbor: Cell): void {
    this.nextDoor.push(neighbor)
  }

  plan(): void {
    let total = 0
    this.nextDoor.forEach(cell => { if (cell.isAlive()) { total = total + 1 } })
    if (this.amAlive) {
      // between 2 and 3
      this.goingToLive = total > 2 && total <= 3
    } else {
      this.goingToLive = total == 3
    }
  }

  act(): void {
    this.amAlive = this.goingToLive
  }
}
