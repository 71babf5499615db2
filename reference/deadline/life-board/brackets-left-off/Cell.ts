export class Cell {
  private front = false;
  private back = false;
  private ring: Cell[] = [];

  show(): boolean { return this.front; }
  paint(v: boolean): void { this.front = v; }
  extend(c: Cell): void { this.ring.push(c); }
  drawBack(): void {
    let hits = 0;
    for (const c of this.ring) if (c.show()) hits++;
    this.back = hits === 3 || (hits === 2 && this.front);
  }
  flipOver(): void { this.front = this.back; }
}
