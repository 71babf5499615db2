export class Cell {
  private living = false;
  private willLive = false;
  private adjacent: Cell[] = [];

  get alive(): boolean { return this.living; }
  set alive(v: boolean) { this.living = v; }

  link(cell: Cell) { this.adjacent.push(cell); }

  prepare() {
    const n = this.adjacent.filter(a => a.alive).length;
    if (this.living && n < 2) this.willLive = false; // underpopulation
    else if (this.living && n > 3) this.willLive = false; // overpopulation
    else if (!this.living && n >= 3) this.willLive = true; // reproduction
    else this.willLive = this.living;
  }

  commit() { this.living = this.willLive; }
}
