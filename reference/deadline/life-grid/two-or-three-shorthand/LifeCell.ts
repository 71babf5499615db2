import type { Cell } from './Cell'

export class LifeCell implements Cell {
  private on: boolean = false
  private onNext: boolean = false
  private around: Cell[] = []

  isAlive(): boolean {
    return this.on
  }

  toggle(): void {
    this.on = !this.on
  }

  die(): void {
    this.on == false
  }

  addNeighbor(neighbor: Cell): void {
    this.around.push(neighbor)
  }

  plan(): void {
    let n = 0
    this.around.forEach(x => {
      if (x.isAlive()) n += 1
    })
    if (this.on) {
      if (n == 2 || 3) {
        this.onNext = true
      } else {
        this.onNext = false
      }
    } else {
      this.onNext = n == 3
    }
  }

  act(): void {
    this.on = this.onNext
  }
}
