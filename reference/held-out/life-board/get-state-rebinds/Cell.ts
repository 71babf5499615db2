export class Cell {
  private upcoming: boolean = false
  private contacts: Cell[] = []

  constructor(private living: boolean = false) {}

  shakeHands(other: Cell) {
    this.contacts.push(other)
    other.contacts.push(this)
  }

  status() {
    return this.living
  }

  become(living: boolean) {
    this.living = living
  }

  invert() {
    this.living = !this.living
  }

  lookAround() {
    const n = this.contacts.reduce((sum, c) => sum + (c.living ? 1 : 0), 0)
    if (this.living) {
      this.upcoming = n >= 2 && n <= 3
      return
    }
    this.upcoming = n === 3
  }

  moveOn() {
    this.living = this.upcoming
  }
}
