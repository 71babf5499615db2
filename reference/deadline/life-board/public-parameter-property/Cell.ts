export class Cell {
  private upcoming = false
  private pals: Cell[] = []

  constructor(public living: boolean = false) {}

  befriend(other: Cell) {
    this.pals.push(other)
    other.pals.push(this)
  }

  decide() {
    const n = this.pals.reduce((sum, p) => sum + Number(p.living), 0)
    this.upcoming = this.living ? n >= 2 && n <= 3 : n === 3
  }

  apply() {
    this.living = this.upcoming
  }
}
