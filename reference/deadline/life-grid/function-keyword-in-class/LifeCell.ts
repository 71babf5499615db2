import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private occupied = false
  private occupiedNext = false
  private adjacent: Cell[] = []

  isAlive(): boolean {
    return this.occupied
  }

  toggle(): void {
    this.occupied = !this.occupied
  }

  die(): void {
    this.occupied = false
  }

  addNeighbor(neighbor: Cell): void {
    this.adjacent.push(neighbor)
  }

  plan(): void {
    const people = this.census()
    const lonely = people < 1
    const crowded = people > 3
    if (this.occupied) {
      this.occupiedNext = !lonely && !crowded
    } else {
      this.occupiedNext = people === 3
    }
  }

  act(): void {
    this.occupied = this.occupiedNext
  }

  // helper
  function census(): number {
    let people = 0
    for (const a of this.adjacent) {
      if (a.isAlive()) people++
    }
    return people
  }
}
