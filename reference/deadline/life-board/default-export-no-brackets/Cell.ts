export class Cell {
  private populated: boolean;
  private populatedNext: boolean = false;
  private surrounding: Cell[] = [];

  constructor(populated: boolean = false) {
    this.populated = populated;
  }

  isPopulated(): boolean {
    return this.populated;
  }

  populate(yes: boolean): void {
    this.populated = yes;
  }

  register(cell: Cell): void {
    this.surrounding = [...this.surrounding, cell];
  }

  forecast(): void {
    let tally = 0;
    for (const cell of this.surrounding) {
      if (cell.isPopulated) {
        tally++;
      }
    }
    this.populatedNext = tally === 3 || (tally === 2 && this.populated);
  }

  evolve(): void {
    this.populated = this.populatedNext;
  }
}
