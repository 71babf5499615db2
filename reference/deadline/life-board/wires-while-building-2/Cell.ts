export class Cell {
  private neighbours: Cell[] = [];
  private next = false;

  constructor(private alive: boolean) {}

  addNeighbour(n: Cell) { this.neighbours.push(n); }
  getAlive() { return this.alive; }
  setAlive(a: boolean) { this.alive = a; }

  getReady() {
    let n = 0;
    this.neighbours.forEach(c => { if (c.getAlive()) n++; });
    if (this.alive) {
      this.next = n == 2 || n == 3;
    } else {
      // needs three to reproduce
      this.next = n >= 3;
    }
  }

  go() { this.alive = this.next; }
}
