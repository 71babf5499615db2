// one square
export class Cell {
  private now = false
  private later = false
  private friends: Cell[] = []

  meet(friend: Cell) {
    this.friends.push(friend)
  }

  read() {
    return this.now
  }

  write(v: boolean) {
    this.now = v
  }

  // the rules
  prepare() {
    let living = 0
    for (const f of this.friends) {
      if (f.now) living += 1
    }
    if (living < 2) this.later = false
    else if (living > 3) this.later = false
    else if (living === 3) this.later = true
    else this.later = this.now
  }

  go() {
    this.now = this.later
  }
}
