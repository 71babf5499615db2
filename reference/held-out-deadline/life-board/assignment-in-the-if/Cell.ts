export class Cell {
  private lit: boolean = false;
  private litNext: boolean = false;
  // always 8 long, null means off the board
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  isLit(): boolean {
    return this.lit;
  }

  setLit(lit: boolean): void {
    this.lit = lit;
  }

  fillSlot(index: number, cell: Cell | null): void {
    this.slots[index] = cell;
  }

  prepare(): void {
    // first count them
    let howMany = 0;
    for (const slot of this.slots) {
      if (slot !== null && slot.isLit()) {
        howMany++;
      }
    }
    // now the rules from the handout
    if (this.lit = true) {
      this.litNext = howMany === 2 || howMany === 3;
    } else {
      this.litNext = howMany === 3;
    }
  }

  finish(): void {
    this.lit = this.litNext;
  }
}
