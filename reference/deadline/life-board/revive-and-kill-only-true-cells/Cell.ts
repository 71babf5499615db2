export class Cell {
  private living = false;
  private willLive = false;
  private neighbours: Cell[] = [];

  isLiving(): boolean {
    return this.living;
  }

  revive(): void {
    this.living = true;
    this.willLive = true;
  }

  kill(): void {
    this.living = false;
    this.willLive = false;
  }

  addNeighbour(n: Cell): void {
    this.neighbours.push(n);
  }

  checkRules(): void {
    let count = 0;
    for (let n of this.neighbours) {
      if (n.isLiving()) count++;
    }
    // underpopulation and overpopulation
    if (this.living && (count < 2 || count > 3)) {
      this.willLive = false;
    }
    // reproduction
    if (!this.living && count == 3) {
      this.willLive = true;
    }
  }

  update(): void {
    this.living = this.willLive;
  }
}
