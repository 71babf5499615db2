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

  liveNeighbours(): number {
    return this.neighbours.filter((n) => n.isAlive()).length;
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
