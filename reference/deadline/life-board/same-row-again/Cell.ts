export class Cell {
  private a: boolean = false   // alive
  private n: boolean = false   // next
  private list: Cell[] = []

  push(c: Cell) {
    this.list.push(c)
  }
  get() {
    return this.a
  }
  set(x: boolean) {
    this.a = x
  }
  calc() {
    let t = 0
    for (let c of this.list) {
      if (c.get()) t++
    }
    if (this.a) {
      this.n = t > 1 && t < 4
    }
    else {
      this.n = t == 2
    }
  }
  go() {
    this.a = this.n
  }
}
