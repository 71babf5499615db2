export class Cell {
  private alive: boolean
  private soon = false
  private buddies: Cell[] = []

  constructor(alive = false) {
    this.alive = alive
  }

  amAlive() {
    return this.alive
  }

  switchOver() {
    this.alive = !this.alive
  }

  addBuddy(b: Cell) {
    this.buddies.push(b)
  }

  // does one generation
  tick() {
    let score = 0
    this.buddies.forEach(b => {
      if (b.amAlive()) score++
    })
    this.soon = score == 3 || (score == 2 && this.alive)
    this.alive = this.soon
  }
}
