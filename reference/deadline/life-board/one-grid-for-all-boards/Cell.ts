export class Cell {
  constructor(
    private present: boolean = false,
    private coming: boolean = false,
    private buddies: Cell[] = [],
  ) {}

  // makes both cells neighbours of each other
  pairWith(other: Cell): void {
    this.buddies.push(other);
    other.buddies.push(this);
  }

  peek(): boolean {
    return this.present;
  }

  assign(value: boolean): void {
    this.present = value;
  }

  invert(): void {
    this.coming = !this.present;
  }

  forecast(): void {
    const score = this.buddies.filter((b) => b.present).length;
    this.coming = score === 3 ? true : score === 2 ? this.present : false;
  }

  settle(): void {
    this.present = this.coming;
  }
}
