export class Cell {
  _alive = false
  _next_alive = false
  _nbrs: Cell[] = []

  is_alive() { return this._alive }
  set_alive(val: boolean) { this._alive = val }
  append_nbr(cell: Cell) { this._nbrs.push(cell) }

  calc_next() {
    let n = this._nbrs.filter(x => x.is_alive()).length
    if (this._alive) {
      this._next_alive = [2, 3].includes(n)
    } else {
      this._next_alive = n == 3
    }
  }

  step() { this._alive = this._next_alive }
}
