export class Cell {
  private cur: boolean;
  private nex: boolean;
  private touching: Cell[] = [];

  constructor(start = false) {
    this.cur = start;
    this.nex = start;
  }

  touch(c: Cell) {
    this.touching.push(c);
  }

  isOn() {
    return this.cur;
  }

  edit(on: boolean) {
    this.cur = on;
  }

  rules() {
    const k = this.touching.filter(t => t.isOn()).length;
    if (k < 2) this.nex = false;
    if (k > 3) this.nex = false;
    if (k == 3) this.nex = true;
    // with 2 it stays the same so nothing to do
  }

  update() {
    this.cur = this.nex;
  }
}
