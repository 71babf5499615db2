export class Cell {
  #alive = false
  #next = false
  #friends: Cell[] = []

  get alive() {
    return this.#alive
  }

  revive() {
    this.#alive = true
  }

  kill() {
    this.#alive = false
  }

  befriend(cell: Cell) {
    this.#friends.push(cell)
  }

  plan() {
    const sum = this.#friends.reduce((acc, f) => acc + (f.alive ? 1 : 0), 0)
    this.#next = this.#alive ? [2, 3].includes(sum) : sum === 3
  }

  apply() {
    this.#alive = this.#next
  }
}
