export class Cell {
  private state: boolean = false;
  private next: boolean = false;
  private slots: Cell[] = new Array(8);
  private used: number = 0;

  attach(cell: Cell) {
    this.slots[this.used] = cell;
    this.used++;
  }

  getState() {
    return this.state;
  }

  setState(state: boolean) {
    this.state = state;
  }

  calcNext() {
    let alive = 0;
    for (let i = 0; i < this.used; i++) {
      if (this.slots[i].getState()) alive++;
    }

    if (this.state) {
      if (alive == 2 || 3) {
        this.next = true;
      } else {
        this.next = false;
      }
    } else {
      if (alive == 3) {
        this.next = true;
      } else {
        this.next = false;
      }
    }
  }

  tick() {
    this.state = this.next;
  }
}
