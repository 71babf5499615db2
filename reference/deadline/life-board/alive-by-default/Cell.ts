export class Cell {
  private alive: boolean;
  private next: boolean = false;
  private neighbors: Cell[] = [];

  constructor(alive: boolean = true) {
    this.alive = alive;
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbor(neighbor: Cell): void {
    this.neighbors.push(neighbor);
  }

  // i think this is right but couldnt test it
  computeNext(): void {
    let c = 0;
    for (const neighbor of this.neighbors) {
      if (neighbor.isAlive()) c++;
    }
    this.next = (this.alive && c === 2) || c === 3;
  }

  applyNext(): void {
    this.alive = this.next;
  }
}
