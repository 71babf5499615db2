export class Cell {
  private alive: boolean
  private next = false
  private n: Cell[] = []

  constructor(alive: boolean) {
    this.alive = alive
  }

  addN(c: Cell) {
    this.n.push(c)
  }

  get() {
    return this.alive
  }

  flip() {
    this.alive = !this.alive
  }

  step1() {
    let x = 0
    for (const c of this.n) {
      if (c.get()) x++
    }
    this.next = false
    if (x == 3) this.next = true
    if (x == 2 && this.alive) this.next = true
  }

  step2() {
    this.alive = this.next
  }
}
