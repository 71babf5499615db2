import { Book } from './Book';
import { Member } from './Member';

export class Library {
  /** Throws if the title is there already. */
  addBook(book: Book): void {
    throw new Error('Not implemented');
  }

  /** The book of this title, if any. */
  findBook(title: string): Book | undefined {
    throw new Error('Not implemented');
  }

  /** Every title, sorted. */
  titles(): string[] {
    throw new Error('Not implemented');
  }

  /** Whether the loan was made. */
  lend(title: string, member: Member, today: number): boolean {
    throw new Error('Not implemented');
  }

  /** Ends a loan and returns its fine. */
  giveBack(title: string, member: Member, today: number): number {
    throw new Error('Not implemented');
  }

  /** Whether the loan was renewed. */
  renew(title: string, member: Member, today: number): boolean {
    throw new Error('Not implemented');
  }
}
