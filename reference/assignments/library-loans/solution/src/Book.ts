export class Book {
  private readonly title: string;
  private readonly copies: number;
  private onShelf: number;

  constructor(title: string, copies: number) {
    if (!Number.isInteger(copies) || copies < 1) throw new RangeError('A book needs at least one whole copy');
    this.title = title;
    this.copies = copies;
    this.onShelf = copies;
  }

  getTitle(): string {
    return this.title;
  }

  available(): number {
    return this.onShelf;
  }

  takeCopy(): void {
    if (this.onShelf === 0) throw new Error('No copy is on the shelf');
    this.onShelf -= 1;
  }

  putBack(): void {
    if (this.onShelf === this.copies) throw new Error('No copy is out');
    this.onShelf += 1;
  }
}
