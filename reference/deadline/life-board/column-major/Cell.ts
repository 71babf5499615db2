export class Cell {
  private populated = false;
  private populatedNext = false;
  private surrounding: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  setSurrounding(slot: number, cell: Cell | null): void {
    this.surrounding[slot] = cell;
  }

  isPopulated(): boolean {
    return this.populated;
  }

  setPopulated(p: boolean): void {
    this.populated = p;
  }

  invert(): void {
    this.populated = this.populated ? false : true;
  }

  private population(): number {
    let p = 0;
    for (const s of this.surrounding) {
      if (s !== null && s.isPopulated()) p++;
    }
    return p;
  }

  private survives(): boolean {
    return this.population() >= 2 || this.population() <= 3;
  }

  private isBorn(): boolean {
    return this.population() === 3;
  }

  forecast(): void {
    this.populatedNext = this.populated ? this.survives() : this.isBorn();
  }

  tick(): void {
    this.populated = this.populatedNext;
  }
}
