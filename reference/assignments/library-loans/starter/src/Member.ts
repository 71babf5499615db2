import { Loan } from './rules';

export class Member {
  /** A member with no loans and no debt. */
  constructor(name: string) {
    throw new Error('Not implemented');
  }

  /** The name. */
  getName(): string {
    throw new Error('Not implemented');
  }

  /** Records a loan. */
  addLoan(loan: Loan): void {
    throw new Error('Not implemented');
  }

  /** A new array of the loans, oldest first. */
  getLoans(): Loan[] {
    throw new Error('Not implemented');
  }

  /** The loan of this title, if any. */
  findLoan(title: string): Loan | undefined {
    throw new Error('Not implemented');
  }

  /** Forgets the loan of this title, if any. */
  removeLoan(title: string): void {
    throw new Error('Not implemented');
  }

  /** Adds to the debt. */
  charge(cents: number): void {
    throw new Error('Not implemented');
  }

  /** The debt, in cents. */
  owes(): number {
    throw new Error('Not implemented');
  }
}
