const LONELY = 2;
const CROWDED = 3;
const BIRTH = 3;

export class Cell {
  private current: boolean;
  private upcoming: boolean;
  private readonly touching: Cell[] = [];

  constructor(start: boolean) {
    this.current = start;
    this.upcoming = start;
  }

  isAlive(): boolean {
    return this.current;
  }

  setAlive(value: boolean): void {
    this.current = value;
  }

  meet(other: Cell): void {
    this.touching.push(other);
  }

  evaluate(): void {
    const n = this.touching.filter((t) => t.isAlive()).length;
    if (this.current && (n < LONELY || n > CROWDED)) {
      this.upcoming = false;
    } else if (!this.current && n === BIRTH) {
      this.upcoming = true;
    }
    // otherwise it stays the same
  }

  evolve(): void {
    this.current = this.upcoming;
  }
}
