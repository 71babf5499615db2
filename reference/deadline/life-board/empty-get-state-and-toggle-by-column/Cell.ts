export class Cell {
  private on: boolean = false;
  private onNext: boolean = false;
  private readonly ring: Cell[] = [];

  isOn(): boolean {
    return this.on;
  }

  turn(on: boolean): void {
    this.on = on;
  }

  invert(): void {
    this.on = !this.on;
  }

  join(cell: Cell): void {
    this.ring.push(cell);
  }

  predict(): void {
    const lit = this.ring.map((c) => c.isOn()).filter(Boolean).length;
    this.onNext = lit === 2 ? this.on : lit === 3;
  }

  become(): void {
    this.on = this.onNext;
  }
}
