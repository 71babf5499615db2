export class Cell {
  private now: boolean = false;
  private later: boolean = false;
  // N, NE, E, SE, S, SW, W, NW (null if its off the board)
  private slots: (Cell | null)[] = [null, null, null, null, null, null, null, null];

  setSlot(index: number, cell: Cell | null): void {
    this.slots[index] = cell;
  }

  read(): boolean {
    return this.now;
  }

  write(value: boolean): void {
    this.now = value;
  }

  lookAround(): void {
    let seen = 0;
    for (let i = 0; i < 8; i++) {
      const cell = this.slots[i];
      if (cell !== null && cell.read()) {
        seen++;
      }
    }
    this.later = this.now ? seen > 1 && seen < 4 : seen === 3;
  }

  change(): void {
    this.now = this.later;
  }
}
