export class Cell {
  private curr: boolean
  private nxt = false
  private adj: Cell[] = []

  constructor(init: boolean) {
    this.curr = init
  }

  peek() {
    return this.curr
  }
  poke(x: boolean) {
    this.curr = x
  }
  addAdj(x: Cell) {
    this.adj.push(x)
  }

  // dont change curr here!!
  stage() {
    let cnt = 0
    for (let x of this.adj) {
      if (x.peek()) cnt++
    }
    if (this.curr) this.nxt = cnt == 2 || cnt == 3
    else this.nxt = cnt == 3
  }
  commit() {
    this.curr = this.nxt
  }
}
