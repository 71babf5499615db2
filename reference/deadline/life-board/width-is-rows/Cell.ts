export class Cell {
  #on = false
  #soon = false
  #near: Cell[] = []

  on() { return this.#on }
  put(v: boolean) { this.#on = v }
  meet(c: Cell) { this.#near.push(c) }

  flip() {
    if (!this.#on) this.#on = true
    if (this.#on) this.#on = false
  }

  look() {
    let k = 0
    for (const c of this.#near) k += c.on() ? 1 : 0
    this.#soon = this.#on ? [2, 3].includes(k) : k === 3
  }

  go() { this.#on = this.#soon }
}
