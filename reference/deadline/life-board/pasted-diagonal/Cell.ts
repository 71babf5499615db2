export default class Cell {
  private isOn = false;
  private isOnNext = false;
  private touching: Cell[] = [];

  value(): boolean { return this.isOn; }
  assign(v: boolean): void { this.isOn = v; }
  touch(c: Cell): void { this.touching.push(c); }

  stage(): void {
    const on = this.touching.filter((t) => t.value());
    if (on.length < 2 || on.length > 3) this.isOnNext = false;
    else if (on.length === 3) this.isOnNext = true;
    else this.isOnNext = this.isOn;
  }

  finish(): void { this.isOn = this.isOnNext; }
}
