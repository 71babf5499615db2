export class Book {
  private title: string;
  private author: string;
  private shelf: number;
  private away: number;

  constructor(title: string, copies: number, author: string = 'Anon Y. Mous') {
    if (!Book.isValidCount(copies)) {
      throw new RangeError('Copies must be 1, 2, 3...');
    }
    this.title = title;
    this.author = author;
    this.shelf = copies;
    this.away = 0;
  }

  static isValidCount(copies: number): boolean {
    return Number.isInteger(copies) && copies >= 1;
  }

  get inStock(): boolean {
    return this.shelf > 0;
  }

  getTitle(): string {
    return this.title;
  }

  available(): number {
    return this.shelf;
  }

  takeCopy(): void {
    if (!this.inStock) {
      throw new Error(this.toString() + ' is out of stock');
    }
    this.move(1);
  }

  putBack(): void {
    if (this.away === 0) {
      throw new Error(this.toString() + ' was not lent');
    }
    this.move(-1);
  }

  toString(): string {
    return this.title + ' by ' + this.author;
  }

  private move(count: number): void {
    this.shelf -= count;
    this.away += count;
  }
}
