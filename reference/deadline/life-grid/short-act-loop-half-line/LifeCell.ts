import type { Cell } from './Cell';

/** A new `LifeCell` is dead and has no neighbours. Cell.ts says what each method does. */
export class LifeCell implements Cell {
  private flag = false
  private flag2 = false // for next round
  private group: Cell[] = []

  isAlive(): boolean {
    return this.flag
  }

  toggle(): void {
    this.flag = !this.flag
  }

  die(): void {
    if (this.flag ==
  }

  addNeighbor(neighbor: Cell): void {
    this.group = this.group.concat([neighbor])
  }

  plan(): void {
    let x = this.group.filter(g => g.isAlive()).length
    if (this.flag) this.flag2 = x == 2 || x == 3
    else this.flag2 = x == 3
  }

  act(): void {
    this.flag = this.flag2
  }
}
