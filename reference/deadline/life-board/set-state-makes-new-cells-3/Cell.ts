export class Cell {
  private next: boolean = false
  private neighbors: Cell[] = []
  private alive: boolean

  constructor(alive: boolean) {
    this.alive = alive
  }

  getAlive() {
    return this.alive
  }

  setAlive(a: boolean) {
    this.alive = a
  }

  newNeighbor(n: Cell) {
    this.neighbors.push(n)
  }

  getReady() {
    let ct = 0
    for (let i in this.neighbors) {
      if (this.neighbors[i].getAlive()) ct++
    }
    if (this.alive) this.next = ct == 2 || ct == 3
    if (!this.alive) this.next = ct == 3
  }

  doIt() {
    this.alive = this.next
  }
}
