export class Cell {
  private alive = false;
  private future = false;
  private neighbors: Cell[] = [];

  isAlive() {
    return this.alive;
  }

  reset(alive: boolean) {
    this.alive = alive;
    this.future = alive;
  }

  toggle() {
    this.alive = !this.alive;
  }

  register(n: Cell) {
    this.neighbors.push(n);
  }

  // only dying and being born change anything
  evaluate() {
    const n = this.neighbors.filter(x => x.alive).length;
    if (this.alive && (n < 2 || n > 3)) {
      this.future = false;
    } else if (!this.alive && n === 3) {
      this.future = true;
    }
  }

  tick() {
    this.alive = this.future;
  }
}
