export class Cell {
  private nextAlive = false;
  private neighborhood: Cell[] = [];

  constructor(private alive: boolean = false) {}

  setNeighborhood(eight: Cell[]): void {
    this.neighborhood = eight;
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  stage(): void {
    const population = this.neighborhood.map((n) => (n.isAlive() ? 1 : 0) as number).reduce((a, b) => a + b, 0);
    this.nextAlive = false;

    if (population === 3) {
      // birth or survival
      this.nextAlive = true;
    } else if (population === 2) {
      // stays as it is
      this.nextAlive = this.alive;
    } else {
      // under- or overpopulation
      this.alive = false;
    }
  }

  publish(): void {
    this.alive = this.nextAlive;
  }
}
