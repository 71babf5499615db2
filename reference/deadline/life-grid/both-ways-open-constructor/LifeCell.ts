import type { Cell } from './Cell';

export class LifeCell implements Cell {
  private live : boolean = false
  private liveAfter : boolean = false
  private ns : Cell[] = []

  isAlive(): boolean {
      return this.live
  }

  toggle(): void {
    if (this.live) { this.live = false }
    else { this.live = true }
  }

  die(): void {
      this.live == false
  }

  addNeighbor(neighbor: Cell): void {
    this.ns[this.ns.length] = neighbor
  }

  plan(): void {
    let x = 0
    this.ns.forEach(n => { if (n.isAlive()) x++ })
      if (this.live) {
        this.liveAfter = !(x < 2 || x > 3)
      }
      else {
        this.liveAfter = x == 3
      }
  }

  act(): void {
    this.live = this.liveAfter
  }
}
