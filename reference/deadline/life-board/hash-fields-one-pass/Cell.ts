export class Cell {
  #now = false
  #soon = false
  #around: Cell[] = []

  get alive() { return this.#now }
  set alive(v: boolean) { this.#now = v }

  link(others: Cell[]) { this.#around = others }

  decide() {
    const n = this.#around.filter(c => c.alive).length
    this.#soon = n === 3 || (n === 2 && this.#now)
  }

  commit() { this.#now = this.#soon }
}
