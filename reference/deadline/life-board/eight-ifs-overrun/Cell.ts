export class Cell {
  private alive = false;
  private aliveNext = false;
  private around: Cell[] = [];

  isAlive() { return this.alive; }
  revive() { this.alive = true; }
  kill() { this.alive = false; }
  link(c: Cell) { this.around.push(c); }

  think() {
    let n = 0;
    for (const c of this.around) {
      if (c.isAlive()) n += 1;
    }
    if (n < 2) this.aliveNext = false; // lonely
    else if (n > 3) this.aliveNext = false; // crowded
    else if (n === 3) this.aliveNext = true;
    else this.aliveNext = this.alive;
  }

  step() { this.alive = this.aliveNext; }
}
