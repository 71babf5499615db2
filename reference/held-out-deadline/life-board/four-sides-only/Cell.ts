export class Cell {
  private next = false;
  private sides: Cell[] = [];

  constructor(private alive = false) {}

  value() { return this.alive; }
  change(to: boolean) { this.alive = to; }
  join(c: Cell) { this.sides.push(c); }

  predict() {
    const n = this.sides.filter(s => s.alive).length;
    this.next = (this.alive && n === 2) || n === 3;
  }

  update() { this.alive = this.next; }

  toString() { return this.alive ? '#' : '.'; }
}
