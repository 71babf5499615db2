import type { Cell } from './Cell';

export class LifeCell implements Cell {
  // Your private fields go here.
  private a: boolean = false
  private b: boolean = false   // b is the next one
      private list: Cell[] = []

  isAlive(): boolean {
    if (this.a == true) { return true }
    else { return false }
  }

  toggle(): void {
  if (this.a == true) {
  this.a = false
  } else if (this.a == false) {
  this.a = true
  }
  }

  die(): void { if (this.a) this.toggle() }

  addNeighbor(neighbor: Cell): void {
    this.list[this.list.length] = neighbor
  }

  plan(): void {
    var n = 0
    var i = 0
    while (i < this.list.length) {
        if (this.list[i].isAlive() == true) n = n + 1
      i = i + 1
    }
    //console.log("n is " + n)
    this.b = false
    if (n == 2 && this.a == true) this.b = true
    if (n == 3 && this.a == true) this.b = true
    if (n == 3 && this.a == false) this.b = true
  }

  act(): void {
    this.a = this.b
  }
}
