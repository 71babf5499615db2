export class Cell {
  private alive: boolean;
  private nextAlive: boolean;
  private neighbours: Cell[];

  constructor(alive: boolean = false) {
    this.alive = alive;
    this.nextAlive = false;
    this.neighbours = [];
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  addNeighbour(cell: Cell): void {
    this.neighbours.push(cell);
  }

  // 2 = stays alive, 3 = is born
  computeNextState(): void {
    const live = this.neighbours.filter((n) => n.isAlive()).length;
    if (this.alive) {
      this.nextAlive = live === 2;
    } else {
      this.nextAlive = live === 3;
    }
  }

  updateState(): void {
    this.alive = this.nextAlive;
  }
}
