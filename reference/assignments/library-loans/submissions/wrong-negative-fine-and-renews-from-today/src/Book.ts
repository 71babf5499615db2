export class Book {
  private lent = 0

  constructor(private title: string, private copies: number) {
    if (copies <= 0 || Math.floor(copies) !== copies) throw new RangeError('copies')
  }

  getTitle() { return this.title }

  available() { return this.copies - this.lent }

  takeCopy() {
    if (this.lent === this.copies) throw new Error('all out')
    this.lent += 1
  }

  putBack() {
    if (this.lent === 0) throw new Error('all in')
    this.lent -= 1
  }
}
