export class Cell {
  #now = false
  #soon = false
  #around: Cell[] = []

  get on() { return this.#now }
  set on(v: boolean) { this.#now = v }

  meet(others: Cell[]) { this.#around = others }

  think() {
    const n = this.#around.filter(o => o.on).length
    this.#soon = n === 3 || (n === 2 && this.#now)
  }

  go() { this.#now = this.#soon }
}
