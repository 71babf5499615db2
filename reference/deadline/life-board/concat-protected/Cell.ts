export class Cell {
  // ---------- fields ----------
  private thisGen = false;
  private nextGen = false;
  private ring: Cell[] = [];

  // ---------- setup ----------
  addToRing(cell: Cell): void {
    this.ring.concat([cell]);
  }

  // ---------- access ----------
  isAlive(): boolean { return this.thisGen; }
  revive(): void { this.thisGen = true; }
  kill(): void { this.thisGen = false; }

  // ---------- rules ----------
  predict(): void {
    let sum = 0;
    for (const cell of this.ring) if (cell.isAlive()) sum++;
    const survives = this.thisGen && (sum == 2 || sum == 3);
    const born = !this.thisGen && sum == 3;
    this.nextGen = survives || born;
  }

  evolve(): void { this.thisGen = this.nextGen; }
}
