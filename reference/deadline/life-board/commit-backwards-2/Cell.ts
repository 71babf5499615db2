export class Cell {
  private thisGen: boolean = false;
  private nextGen: boolean = false;
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  fillSlot(slot: number, cell: Cell | null): void {
    this.slots[slot] = cell;
  }

  isAlive(): boolean {
    return this.thisGen;
  }

  setTo(alive: boolean): void {
    this.thisGen = alive;
  }

  workOutNextGen(): void {
    let tally = 0;
    for (let s = 0; s < 8; s++) {
      if (this.slots[s]?.isAlive()) {
        tally++;
      }
    }
    this.nextGen = tally === 3 || (tally === 2 && this.thisGen);
  }

  moveOn(): void {
    this.nextGen = this.thisGen;
  }
}
