export class Cell {
  private state: boolean;
  private next: boolean;
  private around: Cell[];

  constructor(start: boolean) {
    this.state = start;
    this.next = start;
    this.around = [];
  }

  add(c: Cell) {
    this.around[this.around.length] = c;
  }

  get() {
    return this.state;
  }

  set(s: boolean) {
    this.state = s;
  }

  flip() {
    if (this.state == true) {
      this.state = false;
    }
    if (this.state == false) {
      this.state = true;
    }
  }

  think() {
    var n = 0;
    for (var i = 0; i < this.around.length; i++) {
      if (this.around[i].get() == true) {
        n = n + 1;
      }
    }
    if (n < 2) {
      this.next = false; // lonely
    } else if (n == 2) {
      this.next = this.state;
    } else if (n == 3) {
      this.next = true;
    } else {
      this.next = false; // crowded
    }
  }

  change() {
    this.state = this.next;
  }
}
