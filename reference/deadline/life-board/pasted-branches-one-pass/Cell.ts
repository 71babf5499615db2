// my cell class
export class Cell {
  private current: boolean; // alive or not
  private next: boolean; // alive or not after this turn
  private friends: Cell[] = []; // the ones touching it

  constructor(start: boolean) {
    this.current = start;
    this.next = start;
  }

  addFriend(f: Cell) {
    this.friends.push(f);
  }

  status() {
    return this.current;
  }

  flip() {
    this.current = !this.current;
  }

  // the 4 rules
  check() {
    let x = 0;
    for (let f of this.friends) {
      if (f.status()) x = x + 1;
    }
    if (x < 2) this.next = false; // lonely
    if (x == 2) this.next = this.current; // same
    if (x == 3) this.next = true; // baby or stays
    if (x > 3) this.next = false; // too many
  }

  update() {
    this.current = this.next;
  }
}
