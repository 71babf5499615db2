import type { Book } from './Book';
import type { Member } from './Member';
import * as rules from './rules';

export class Library {
  #shelf = new Map<string, Book>();

  addBook(book: Book): void {
    const title = book.getTitle();
    if (this.#shelf.has(title)) throw new Error(`Duplicate: ${title}`);
    this.#shelf.set(title, book);
  }

  findBook(title: string): Book | undefined {
    return this.#shelf.get(title);
  }

  titles(): string[] {
    return [...this.#shelf.keys()].sort();
  }

  lend(title: string, member: Member, today: number): boolean {
    const book = this.#shelf.get(title);
    if (!book || !this.#mayBorrow(book, member)) return false;
    book.takeCopy();
    member.addLoan({ title, dueDay: today + rules.LOAN_DAYS });
    return true;
  }

  giveBack(title: string, member: Member, today: number): number {
    const loan = member.findLoan(title);
    if (!loan) throw new Error(`${member.getName()} does not have ${title}`);
    this.#shelf.get(title).putBack();
    member.removeLoan(title);
    if (today <= loan.dueDay) return 0;
    const fine = Math.min(rules.MAX_FINE, (today - loan.dueDay) * rules.FINE_PER_DAY);
    member.charge(fine);
    return fine;
  }

  renew(title: string, member: Member, today: number): boolean {
    const loan = member.findLoan(title);
    if (!loan || loan.dueDay < today) return false;
    member.removeLoan(title);
    member.addLoan({ ...loan, dueDay: loan.dueDay + rules.LOAN_DAYS });
    return true;
  }

  #mayBorrow(book: Book, member: Member): boolean {
    return book.available() > 0 && !member.findLoan(book.getTitle()) && member.getLoans().length < rules.MAX_LOANS;
  }
}
