import { Book } from './Book';
import { Member } from './Member';
import { FINE_PER_DAY, LOAN_DAYS, MAX_FINE } from './rules';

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
    const book = this.findBook(title);
    const loan = member.findLoan(title);
    if (!book || !loan) {
      throw new LibraryError('Not your book');
    }
    book.putBack();
    member.removeLoan(title);
    const fine = Library.fine(today - loan.dueDay);
    member.charge(fine);
    this.history.push(`${member.getName()} returned ${title}`);
    return fine;
  }

  renew(title: string, member: Member, today: number): boolean {
    const loan = member.findLoan(title);
    if (loan && today <= loan.dueDay) {
      member.removeLoan(title);
      member.addLoan({ title, dueDay: loan.dueDay + LOAN_DAYS });
      return true;
    }
    return false;
  }

  static fine(daysLate: number): number {
    if (daysLate <= 0) {
      return 0;
    }
    return Math.min(daysLate * FINE_PER_DAY, MAX_FINE);
  }
}
