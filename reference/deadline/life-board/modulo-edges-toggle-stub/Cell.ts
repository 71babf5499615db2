// A cell in the game of life
export class Cell {
  private living: boolean = false; // is it alive right now
  private willLive: boolean = false; // is it alive next turn
  private friends: Cell[] = []; // the cells touching it

  addFriend(f: Cell) {
    this.friends.push(f);
  }

  check() {
    return this.living;
  }

  change(to: boolean) {
    this.living = to;
  }

  // the 4 rules from the lecture
  think() {
    let num = 0;
    this.friends.forEach((f) => {
      if (f.check()) num += 1;
    });
    if (this.living && num < 2) this.willLive = false; // lonely
    else if (this.living && num > 3) this.willLive = false; // crowded
    else if (!this.living && num == 3) this.willLive = true; // born
    else this.willLive = this.living; // stays the same
  }

  go() {
    this.living = this.willLive;
  }
}
