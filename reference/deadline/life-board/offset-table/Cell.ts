export class Cell {
  private alive = false;
  private willLive = false;
  neighbours: Cell[] = [];

  isAlive() {
    return this.alive;
  }

  setAlive(a: boolean) {
    this.alive = a;
  }

  meet(c: Cell) {
    this.neighbours.push(c);
  }

  think() {
    const n = this.neighbours.filter((c) => c.isAlive()).length;
    this.willLive = n === 3 || (this.alive && n === 2);
  }

  step() {
    this.alive = this.willLive;
  }
}
