// Cell class - assignment 4
export class Cell {
  private state = false; // true = alive
  private next = false;
  private friends: Cell[] = [];

  addFriend(f: Cell) {
    this.friends.push(f);
  }

  getState() {
    return this.state;
  }

  setState(s: boolean) {
    this.state = s;
  }

  // step 1
  figureOutNext() {
    let num = 0;
    for (let f of this.friends) {
      if (f.getState()) num += 1;
    }
    if (num < 2) this.next = false; // lonely
    else if (num > 3) this.next = false; // crowded
    else if (num == 3) this.next = true;
    else this.next = this.state;
  }

  // step 2
  becomeNext() {
    this.state = this.next;
  }
}
