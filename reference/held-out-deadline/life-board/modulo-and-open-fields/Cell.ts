export class Cell {
  on = false
  onNext = false
  near: Cell[] = []

  isOn() { return this.on }
  put(v: boolean) { this.on = v }
  link(c: Cell) { this.near.push(c) }

  think() {
    let n = 0
    for (const c of this.near) if (c.on) n++
    this.onNext = this.on ? n == 2 || n == 3 : n == 3
  }

  go() { this.on = this.onNext }
}
