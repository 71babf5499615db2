export class Cell {
  private isAlive = false;
  private isAliveNext = false;
  private neighbors: Cell[] = [];

  addNeighbors(cells: Cell[]) {
    this.neighbors.push(...cells);
  }

  checkAlive() {
    return this.isAlive;
  }

  setAlive(value) {
    this.isAlive = value;
  }

  countAlive() {
    return this.neighbors.map((n) => n.checkAlive()).filter(Boolean).length;
  }

  shouldSurvive() {
    return this.countAlive() === 2 || this.countAlive() === 3;
  }

  shouldBeBorn() {
    return this.countAlive() === 3;
  }

  findNext() {
    this.isAliveNext = this.isAlive ? this.shouldSurvive() : this.shouldBeBorn();
  }

  useNext() {
    this.isAlive = this.isAliveNext;
  }
}
