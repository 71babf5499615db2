export class Cell {
  private cur: boolean
  private nxt = false
  private ns: Cell[] = []
  constructor(a = false) { this.cur = a }
  add(c: Cell) { this.ns.push(c) }
  get() { return this.cur }
  flip() { this.cur = !this.cur }
  calc() {
    let k = 0
    for (const n of this.ns) if (n.get()) k++
    this.nxt = k == 3 || this.cur && k == 2
  }
  upd() { this.cur = this.nxt }
}
