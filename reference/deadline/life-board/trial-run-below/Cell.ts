export class Cell {
  private state = false;
  private newState = false;
  private next_to: Cell[] = [];

  add(c: Cell) {
    this.next_to.push(c);
  }
  alive() {
    return this.state;
  }
  set(s: boolean) {
    this.state = s;
  }
  flip() {
    this.newState = !this.state;
  }
  rules() {
    let x = 0;
    for (let i = this.next_to.length - 1; i >= 0; i--) {
      if (this.next_to[i].alive()) x = x + 1;
    }
    if (this.state) {
      if (x == 2) this.newState = true;
      else if (x == 3) this.newState = true;
      else this.newState = false;
    } else {
      if (x == 3) this.newState = true;
      else this.newState = false;
    }
  }
  swap() {
    this.state = this.newState;
  }
}
