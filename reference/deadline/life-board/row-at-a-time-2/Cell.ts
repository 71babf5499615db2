export class Cell {
  private current = false
  private next = false
  private nbrs: Cell[] = []

  read() { return this.current }
  write(v: boolean) { this.current = v }
  add(c: Cell) { this.nbrs.push(c) }

  phase1() {
    let live = 0
    for (let n of this.nbrs) {
      live += Number(n.read())
    }
    this.next = false
    if (live == 3) this.next = true
    if (live == 2 && this.current) this.next = true
  }

  phase2() {
    this.current = this.next
  }
}
