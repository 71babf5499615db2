export class Cell {
  private filled = false;
  private filledAfter = false;
  private ring: Cell[] = [];

  isFilled(): boolean {
    return this.filled;
  }

  fill(yes: boolean): void {
    this.filled = yes;
  }

  invert(): void {
    this.filled = !this.filled;
  }

  setRing(cells: Cell[]): void {
    this.ring = cells;
  }

  beforeFrame(): void {
    let hits = 0;
    for (const c of this.ring) if (c.filled) hits++;
    this.filledAfter = this.filled ? hits > 1 && hits < 4 : hits === 3;
  }

  afterFrame(): void {
    this.filled = this.filledAfter;
  }
}
