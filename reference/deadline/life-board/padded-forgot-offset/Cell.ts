export class Cell {
  private on = false;
  private onLater = false;
  private ring: Cell[] = [];

  isOn(): boolean { return this.on; }
  turn(on: boolean): void { this.on = on; }
  surroundWith(c: Cell): void { this.ring.push(c); }
  predict(): void {
    const lit = this.ring.filter(c => c.on).length;
    this.onLater = lit == 3 || (lit == 2 && this.on);
  }
  become(): void { this.on = this.onLater; }
}
