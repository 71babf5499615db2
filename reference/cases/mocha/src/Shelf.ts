export class ShelfFullError extends Error {
  readonly code = 'SHELF_FULL';

  constructor(readonly capacity: number) {
    super(`The shelf holds only ${capacity} books`);
    this.name = 'ShelfFullError';
  }
}

export class Shelf {
  private books: string[] = [];

  constructor(readonly capacity = 3) {}

  get count(): number {
    return this.books.length;
  }

  add(title: string): this {
    if (this.count >= this.capacity) throw new ShelfFullError(this.capacity);
    this.books.push(title);
    return this;
  }

  remove(title: string): void {
    const at = this.books.indexOf(title);
    if (at < 0) throw new RangeError(`No such book: ${title}`);
    this.books.splice(at, 1);
  }

  titles(): string[] {
    return [...this.books];
  }

  pick(): string | undefined {
    return this.books[Math.floor(Math.random() * this.count)];
  }

  async borrow(title: string): Promise<string> {
    await Promise.resolve();
    this.remove(title);
    return title;
  }

  addLater(title: string, ms: number, callback: (error?: unknown) => void): void {
    setTimeout(() => {
      try {
        this.add(title);
      } catch (error) {
        return callback(error);
      }
      callback();
    }, ms);
  }

  print(): void {
    this.books.forEach((title, at) => console.log(`${at + 1}. ${title}`));
  }
}

export function shelfOf(...titles: string[]): Shelf {
  return titles.reduce((shelf, title) => shelf.add(title), new Shelf());
}
