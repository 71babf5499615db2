export class Cell {
  private on = false
  private onNext = false
  // one slot for each direction
  private slots: Cell[] = new Array(8)

  isOn() {
    return this.on
  }

  turn(on: boolean) {
    this.on = on
  }

  link(dir: number, other: Cell) {
    this.slots[dir] = other
  }

  think() {
    let n = 0
    for (let dir = 0; dir < 8; dir++) {
      const other = this.slots[dir]
      if (other.isOn()) n += 1
    }
    switch (n) {
      case 2:
        this.onNext = this.on
        break
      case 3:
        this.onNext = true
        break
      default:
        this.onNext = false
    }
  }

  tick() {
    this.on = this.onNext
  }
}
