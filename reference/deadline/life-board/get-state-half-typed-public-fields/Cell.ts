export class Cell {
  alive = false;
  next = false;
  neighbours: Cell[] = [];

  getNext() {
    let x = 0;
    for (let n of this.neighbours) {
      if (n.alive) {
        x++;
      }
    }
    if (x == 3) {
      this.next = true;
    } else if (x == 2) {
      this.next = this.alive;
    } else {
      this.next = false;
    }
  }

  update() {
    this.alive = this.next;
  }
}
