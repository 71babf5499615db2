export class Cell {
  private now = false;
  private later = false;
  private friends: Cell[] = [];

  meet(friends: Cell[]) {
    this.friends = friends;
  }

  live() {
    this.now = true;
  }

  kill() {
    this.now = false;
  }

  isLive() {
    return this.now;
  }

  prepare() {
    let total = 0;
    for (const friend of this.friends) {
      total += Number(friend.now);
    }
    this.later = total === 3 || (total === 2 && this.now);
  }

  commit() {
    this.now = this.later;
  }
}
