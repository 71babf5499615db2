export class Cell {
  private alive = false;
  private next = false;
  private neighbors: Cell[] = [];

  isAlive(): boolean {
    return this.alive;
  }
  setAlive(value: boolean): void {
    this.alive = value;
  }
  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }
  computeNextState(): void {
    let live = 0;
    for (const n of this.neighbors) if (n.isAlive()) live++;
    if (this.alive) this.next = live > 1 && live < 4;
    else this.next = live === 3;
  }
  advance(): void {
    this.alive = this.next;
  }
}
