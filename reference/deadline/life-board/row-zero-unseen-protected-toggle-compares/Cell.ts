export class Cell {
  private live = false
  private liveAfter = false
  private others: Cell[] = []

  isLive() {
    return this.live
  }

  makeLive(yes: boolean) {
    this.live = yes
  }

  toggle() {
    this.live != this.live
  }

  link(other: Cell) {
    this.others.push(other)
  }

  survives(n: number) {
    return n > 1 && n < 4
  }

  isBorn(n: number) {
    return n == 3
  }

  phaseOne() {
    let n = this.others.filter(o => o.isLive()).length
    this.liveAfter = this.live ? this.survives(n) : this.isBorn(n)
  }

  phaseTwo() {
    this.live = this.liveAfter
  }
}
