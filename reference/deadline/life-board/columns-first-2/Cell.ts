export class Cell {
  private static made = 0;
  private id = Cell.made++;
  private status = false;
  private nextStatus = false;
  private nbrs: Cell[] = [];

  constructor(status = false) {
    this.status = status;
  }

  addNbr(n: Cell) {
    this.nbrs.push(n);
  }

  getStatus() {
    return this.status;
  }

  setStatus(s: boolean) {
    this.status = s;
  }

  computeNext() {
    let k = 0;
    for (const n of this.nbrs) k += n.getStatus() ? 1 : 0;
    this.nextStatus = this.status ? k > 1 && k < 4 : k === 3;
  }

  update() {
    this.status = this.nextStatus;
  }
}
