export class Cell {
  private alive = false;
  private aliveNext = false;
  private around: Cell[] = [];

  revive() { this.alive = true; }
  kill() { this.alive = false; }
  isAlive() { return this.alive; }
  connect(c: Cell) { this.around.push(c); }

  think() {
    const n = this.around.filter((c) => c.isAlive()).length;
    this.aliveNext = n === 3 || (n === 2 && this.alive);
  }

  commit() { this.alive = this.aliveNext; }
}
