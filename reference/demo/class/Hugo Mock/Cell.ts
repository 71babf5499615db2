export class Cell {
  constructor(
    private now: boolean,
    private later: boolean = now,
    private readonly others: Cell[] = [],
  ) {}

  add(...cells: Cell[]): void {
    this.others.push(...cells);
  }

  value(): boolean {
    return this.now;
  }

  assign(value: boolean): void {
    this.now = value;
    this.later = value;
  }

  flip(): void {
    this.assign(!this.now);
  }

  evaluate(): void {
    let k = 0;
    this.others.forEach((o) => {
      if (o.now) k++;
    });
    if (k < 2 || k > 3) this.later = false;
    if (k === 3) this.later = true;
  }

  tick(): void {
    this.now = this.later;
  }
}
