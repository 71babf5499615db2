export class Cell {
  private alive = false;
  private pending = false;
  private neighbours: Cell[] = [];

  addNeighbour(n: Cell): void {
    this.neighbours.push(n);
  }

  isAlive(): boolean {
    return this.alive;
  }

  set(alive: boolean): void {
    this.alive = alive;
  }

  shouldLive(): boolean {
    const count = this.neighbours.filter((n) => n.isAlive()).length;
    if (count === 3) return true;
    return this.alive && count === 2;
  }

  markAlive(): void {
    this.pending = true;
  }

  markDead(): void {
    this.pending = false;
  }

  apply(): void {
    this.alive = this.pending;
  }
}
