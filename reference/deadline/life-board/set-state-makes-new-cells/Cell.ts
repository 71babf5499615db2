export class Cell {
  private future: boolean = false;
  private others: Cell[] = [];

  constructor(private present: boolean) {}

  status(): boolean {
    return this.present;
  }

  invert(): void {
    this.present = !this.present;
  }

  register(c: Cell): void {
    this.others.push(c);
  }

  evaluate(): void {
    const living = this.others.filter((o) => o.status());
    const allowed = this.present ? [2, 3] : [3];
    this.future = allowed.includes(living.length);
  }

  evolve(): void {
    this.present = this.future;
  }
}
