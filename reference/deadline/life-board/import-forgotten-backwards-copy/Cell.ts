export class Cell {
  private dead = true;
  private deadNext = true;
  private circle: Cell[] = [];

  isAlive(): boolean {
    return !this.dead;
  }

  setAlive(alive: boolean): void {
    this.dead = !alive;
  }

  include(cell: Cell): void {
    this.circle.push(cell);
  }

  judge(): void {
    let alive = this.circle.length;
    for (const cell of this.circle) {
      if (cell.dead) alive--;
    }
    if (this.dead) {
      this.deadNext = alive !== 3;
    } else {
      this.deadNext = alive < 2 || alive > 3;
    }
  }

  settle(): void {
    this.dead = this.deadNext;
  }
}
