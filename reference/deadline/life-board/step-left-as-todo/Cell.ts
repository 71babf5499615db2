export class Cell {
  private alive: boolean = false;
  private next: boolean = false;
  private neighbours: Cell[] = [];

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  computeNext(): void {
    let liveOnes = 0;
    for (const neighbour of this.neighbours) {
      if (neighbour.isAlive()) {
        liveOnes += 1;
      }
    }
    if (this.alive) {
      this.next = liveOnes === 2 || liveOnes === 3;
    } else {
      this.next = liveOnes === 3;
    }
  }

  advance(): void {
    this.alive = this.next;
  }
}
