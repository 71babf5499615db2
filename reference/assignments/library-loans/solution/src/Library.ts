import { Book } from './Book';
import { Member } from './Member';
import { FINE_PER_DAY, LOAN_DAYS, MAX_FINE, MAX_LOANS } from './rules';

export class Library {
  private readonly books = new Map<string, Book>();

  addBook(book: Book): void {
    if (this.books.has(book.getTitle())) throw new Error('That title is in the catalogue already');
    this.books.set(book.getTitle(), book);
  }

  findBook(title: string): Book | undefined {
    return this.books.get(title);
  }

  titles(): string[] {
    return Array.from(this.books.keys()).sort();
  }

  lend(title: string, member: Member, today: number): boolean {
    const book = this.findBook(title);
    if (book === undefined || book.available() === 0) return false;
    if (member.findLoan(title) !== undefined) return false;
    if (member.getLoans().length >= MAX_LOANS) return false;
    book.takeCopy();
    member.addLoan({ title, dueDay: today + LOAN_DAYS });
    return true;
  }

  giveBack(title: string, member: Member, today: number): number {
    const book = this.findBook(title);
    const loan = member.findLoan(title);
    if (book === undefined || loan === undefined) throw new Error('No such loan');
    book.putBack();
    member.removeLoan(title);
    const daysLate = Math.max(0, today - loan.dueDay);
    const fine = Math.min(daysLate * FINE_PER_DAY, MAX_FINE);
    member.charge(fine);
    return fine;
  }

  renew(title: string, member: Member, today: number): boolean {
    const loan = member.findLoan(title);
    if (loan === undefined || today > loan.dueDay) return false;
    member.removeLoan(title);
    member.addLoan({ title, dueDay: loan.dueDay + LOAN_DAYS });
    return true;
  }
}
