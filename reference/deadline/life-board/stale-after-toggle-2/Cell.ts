export class Cell {
  private alive = false;
  private aliveAfter = false;
  private others: Cell[] = [];

  reset(value: boolean) {
    this.alive = value;
    this.aliveAfter = value;
  }

  invert() {
    this.alive = !this.alive;
  }

  isAlive() { return this.alive; }
  introduce(other: Cell) { this.others.push(other); }

  judge() {
    const living = this.others.filter(o => o.alive).length;
    if (this.alive && (living < 2 || living > 3)) {
      this.aliveAfter = false;
    } else if (!this.alive && living === 3) {
      this.aliveAfter = true;
    }
    // otherwise nothing changes
  }

  settle() { this.alive = this.aliveAfter; }
}
