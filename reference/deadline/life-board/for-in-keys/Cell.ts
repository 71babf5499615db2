export class Cell {
  private alive = false
  private nextAlive = false
  private neighbors: Cell[] = []

  addNeighbor(n: any) {
    if (n) {
      this.neighbors.push(n)
    }
  }
  getAlive() {
    return this.alive
  }
  setAlive(a: any) {
    this.alive = a
  }
  getNext() {
    let num = 0
    for (let i in this.neighbors) {
      if (this.neighbors[i].getAlive()) {
        num++
      }
    }
    this.nextAlive = num == 3 || num == 2 && this.alive
  }
  doNext() {
    this.alive = this.nextAlive
  }
}
