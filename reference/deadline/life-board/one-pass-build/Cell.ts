export class Cell {
  private future = false;
  private touching: Cell[] = [];
  constructor(private present: boolean = false) {}

  touch(other: Cell | undefined): void {
    if (other) this.touching.push(other);
  }
  lit(): boolean {
    return this.present;
  }
  invert(): void {
    this.present = !this.present;
  }
  look(): void {
    const lit = this.touching.filter(t => t.lit()).length;
    this.future = lit === 3 ? true : lit === 2 ? this.present : false;
  }
  leap(): void {
    this.present = this.future;
  }
}
