export class Cell {
  private alive: boolean;
  private survives: boolean;
  private neighbourhood: Cell[];

  constructor() {
    this.alive = false;
    this.survives = false;
  }

  revive(): void {
    this.alive = true;
  }

  kill(): void {
    this.alive = false;
  }

  isAlive(): boolean {
    return this.alive;
  }

  addToNeighbourhood(cell: Cell): void {
    this.neighbourhood.push(cell);
  }

  private countLiving(): number {
    let result = 0;
    for (const cell of this.neighbourhood) {
      if (cell.isAlive()) {
        result++;
      }
    }
    return result;
  }

  judge(): void {
    const living = this.countLiving();
    this.survives = living === 2 || living === 3;
  }

  settle(): void {
    this.alive = this.survives;
  }
}
