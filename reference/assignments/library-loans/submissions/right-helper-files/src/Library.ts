import { Book } from './Book';
import { daysLate, fineOn, loanFrom } from './dates';
import { ensure } from './ensure';
import { Member } from './Member';
import { MAX_LOANS } from './rules';

export class Library {
  private readonly _books: Map<string, Book> = new Map();

  public addBook(book: Book): void {
    ensure(!this._books.has(book.getTitle()), 'Title is taken');
    this._books.set(book.getTitle(), book);
  }

  public findBook(title: string): Book | undefined {
    return this._books.get(title);
  }

  public titles(): string[] {
    return Array.from(this._books.keys()).sort();
  }

  public lend(title: string, member: Member, today: number): boolean {
    const book = this.findBook(title);
    const hasRoom = member.getLoans().length < MAX_LOANS;
    const isNew = member.findLoan(title) === undefined;
    if (book === undefined || book.available() < 1 || !hasRoom || !isNew) {
      return false;
    }
    book.takeCopy();
    member.addLoan(loanFrom(title, today));
    return true;
  }

  public giveBack(title: string, member: Member, today: number): number {
    const loan = member.findLoan(title);
    if (loan === undefined) {
      throw new Error('Not on loan to this member');
    }
    const fine = fineOn(loan, today);
    member.charge(fine);
    member.removeLoan(title);
    this.findBook(title)?.putBack();
    return fine;
  }

  public renew(title: string, member: Member, today: number): boolean {
    const loan = member.findLoan(title);
    if (loan === undefined || daysLate(loan, today) > 0) {
      return false;
    }
    member.removeLoan(title);
    member.addLoan(loanFrom(title, loan.dueDay));
    return true;
  }
}
