export class Cell {
  private alive: boolean;
  private nextAlive: boolean;
  private neighbors: Cell[];

  constructor() {
    this.alive = false;
    this.nextAlive = false;
    this.neighbors = [];
  }

  addNeighbor(cell: Cell): void {
    this.neighbors.push(cell);
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  computeNext(): void {
    let count = 0;
    for (const n of this.neighbors) {
      if (n.isAlive()) {
        count++;
      }
    }
    if (this.alive) {
      this.nextAlive = count === 2 || count === 3;
    } else {
      this.nextAlive = count === 3;
    }
  }

  update(): void {
    this.alive = this.nextAlive;
  }
}
