export class Cell {
  private alive = false
  private aliveNext = false
  private neighbours: Cell[] = []
  private tally = 0

  isAlive() {
    return this.alive
  }

  set(alive: boolean) {
    this.alive = alive
  }

  add(cell: Cell) {
    this.neighbours.push(cell)
  }

  countUp() {
    this.neighbours.forEach(n => {
      if (n.alive) this.tally++
    })
  }

  choose() {
    this.countUp()
    this.aliveNext = this.tally == 3 || (this.tally == 2 && this.alive)
  }

  change() {
    this.alive = this.aliveNext
  }
}
