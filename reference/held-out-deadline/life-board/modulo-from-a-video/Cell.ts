export class Cell {
  #alive = false
  #pending = false
  #adjacent: Cell[] = []

  get alive() { return this.#alive }
  set alive(value: boolean) { this.#alive = value }

  connect(cell: Cell) { this.#adjacent.push(cell) }

  evaluate() {
    const sum = this.#adjacent.reduce((acc, cell) => acc + Number(cell.alive), 0)
    this.#pending = sum === 3 || (sum === 2 && this.#alive)
  }

  flush() { this.#alive = this.#pending }
}
