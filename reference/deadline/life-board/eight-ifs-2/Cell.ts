export class Cell {
  private state = false
  private next = false
  private around: Cell[] = []

  getState() {
    return this.state
  }

  setState(s: boolean) {
    this.state = s
  }

  setNeighbours(list: Cell[]) {
    this.around = list
  }

  // work out what happens next turn
  think() {
    let n = 0
    for (let cell of this.around) {
      if (cell.state) n = n + 1
    }

    if (this.state && n < 2) {
      this.next = false // lonely
    } else if (this.state && n > 3) {
      this.next = false // crowded
    } else if (!this.state && n == 3) {
      this.next = true // born
    } else {
      this.next = this.state
    }
  }

  update() {
    this.state = this.next
  }
}
