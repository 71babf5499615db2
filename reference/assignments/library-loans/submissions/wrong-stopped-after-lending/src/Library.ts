import { Book } from './Book';
import { Member } from './Member';
import { LOAN_DAYS } from './rules';

export class LibraryError extends Error {}

export class Library {
  private books: Book[] = [];
  private history: string[] = [];

  get size(): number {
    return this.books.length;
  }

  getHistory(): string[] {
    return [...this.history];
  }

  addBook(book: Book): void {
    if (this.findBook(book.getTitle())) {
      throw new LibraryError('We have that one');
    }
    this.books.push(book);
  }

  findBook(title: string): Book | undefined {
    return this.books.find((book) => book.getTitle() === title);
  }

  titles(): string[] {
    return this.books.map((book) => book.getTitle()).sort();
  }

  lend(title: string, member: Member, today: number): boolean {
    const book = this.findBook(title);
    if (!book || !book.inStock || !member.canBorrow(title)) {
      return false;
    }
    book.takeCopy();
    member.addLoan({ title, dueDay: today + LOAN_DAYS });
    this.history.push(`${member.getName()} took ${title}`);
    return true;
  }

  giveBack(title: string, member: Member, today: number): number {
    throw new Error('Not implemented');
  }

  renew(title: string, member: Member, today: number): boolean {
    throw new Error('Not implemented');
  }
}
