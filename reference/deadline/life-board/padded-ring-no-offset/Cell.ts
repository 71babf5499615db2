export class Cell {
  private alive = false;
  private aliveAfter = false;
  private eight: Cell[] = [];

  giveNeighbours(eight: Cell[]) {
    this.eight = eight;
  }

  isAlive() {
    return this.alive;
  }

  make(alive: boolean) {
    this.alive = alive;
  }

  invert() {
    this.alive = !this.alive;
  }

  decide() {
    let pop = 0;
    for (const e of this.eight) if (e.alive) pop++;

    this.aliveAfter = this.alive;
    if (this.alive && pop < 2) this.aliveAfter = false; // underpopulation
    if (this.alive && pop > 4) this.aliveAfter = false; // overpopulation
    if (!this.alive && pop == 3) this.aliveAfter = true; // reproduction
  }

  tick() {
    this.alive = this.aliveAfter;
  }
}
