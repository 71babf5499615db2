export class Cell {
  private thisGen = false;
  private nextGen = false;
  private neighs: Cell[] = [];

  giveNeighs(neighs: Cell[]): void {
    this.neighs = neighs;
  }

  isAlive(): boolean {
    return this.thisGen;
  }

  setAlive(alive: boolean): void {
    this.thisGen = alive;
  }

  part1(): void {
    // 1. count
    let cnt = 0;
    for (const n in this.neighs) {
      if (n.isAlive()) cnt++;
    }
    // 2. rules
    if (cnt < 2 || cnt > 3) this.nextGen = false;
    else if (cnt === 3) this.nextGen = true;
    else this.nextGen = this.thisGen;
  }

  part2(): void {
    this.thisGen = this.nextGen;
  }
}
