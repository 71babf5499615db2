export class Cell {
  alive = false;
  private next = false;
  nbs: Cell[] = [];

  get() { return this.alive; }
  set(a: boolean) { this.alive = a; }
  add(c: Cell) { this.nbs.push(c); }

  check() {
    let n = 0;
    for (let c of this.nbs) if (c.alive) n++;
    if (n == 3) this.next = true;
    else if (n == 2) this.next = this.alive;
    else this.next = false;
  }

  change() { this.alive = this.next; }
}
