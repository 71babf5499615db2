export class Cell {
  private full = false;
  private fullNext = false;
  private nearby: Cell[] = [];

  addNearby(cell: Cell): void {
    this.nearby.push(cell);
  }

  isFull(): boolean {
    return this.full;
  }

  setFull(full: boolean): void {
    this.full = full;
  }

  private survives(n: number): boolean {
    return n > 1 && n < 4;
  }

  private isBorn(n: number): boolean {
    return n == 3;
  }

  lookAhead(): void {
    const n = this.nearby.filter((c) => c.isFull()).length;
    this.fullNext = this.full ? this.survives(n) : this.isBorn(n);
  }

  catchUp(): void {
    this.full = this.fullNext;
  }

  toString(): string {
    return this.full ? '#' : '.';
  }
}
