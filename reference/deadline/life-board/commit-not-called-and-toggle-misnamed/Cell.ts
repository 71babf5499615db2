export class Cell {
  private alive = false;
  private pending = false;
  private neighbours: Cell[] = [];

  setNeighbours(neighbours: Cell[]): void {
    this.neighbours = neighbours.slice();
  }

  isAlive(): boolean {
    return this.alive;
  }

  setAlive(alive: boolean): void {
    this.alive = alive;
  }

  liveNeighbours(): number {
    return this.neighbours.reduce((sum, n) => (n.isAlive() ? sum + 1 : sum), 0);
  }

  stage(): void {
    if (this.liveNeighbours() === 3) {
      this.pending = true;
    } else {
      this.pending = this.alive && this.liveNeighbours() === 2;
    }
  }

  commit(): void {
    this.alive = this.pending;
  }
}
