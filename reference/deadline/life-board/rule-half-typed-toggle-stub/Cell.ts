export class Cell {
  private aliveNow: boolean = false;
  private aliveAfter: boolean = false;
  private neighbourCells: Cell[] = [];

  isAlive(): boolean {
    return this.aliveNow;
  }

  setAlive(alive: boolean): void {
    this.aliveNow = alive;
  }

  addNeighbour(neighbour: Cell): void {
    this.neighbourCells.push(neighbour);
  }

  private liveNeighbours(): number {
    let total = 0;
    for (const neighbour of this.neighbourCells) {
      if (neighbour.isAlive()) {
        total++;
      }
    }
    return total;
  }

  chooseNext(): void {
    const total = this.liveNeighbours();
    if (this.aliveNow && (total ===
  }

  becomeNext(): void {
    this.aliveNow = this.aliveAfter;
  }
}
