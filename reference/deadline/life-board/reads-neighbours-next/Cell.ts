export class Cell {
  private thisGen = false;
  private nextGen = false;
  private slots: (Cell | null)[] = [];

  fillSlots(slots: (Cell | null)[]): void {
    this.slots = slots;
  }

  force(alive: boolean): void {
    this.thisGen = alive;
    this.nextGen = alive;
  }

  report(): boolean {
    return this.thisGen;
  }

  workOutNextGen(): void {
    let tally = 0;
    for (const slot of this.slots) {
      if (slot !== null && slot.nextGen) tally++;
    }
    this.nextGen = tally === 3 || (tally === 2 && this.thisGen);
  }

  rollOver(): void {
    this.thisGen = this.nextGen;
  }
}
