import type { Loan } from './rules';

export class Member {
  #name: string;
  #loans = new Map<string, Loan>();
  #balance = 0;

  constructor(name: string) {
    this.#name = name;
  }

  getName(): string {
    return this.#name;
  }

  addLoan(loan: Loan): void {
    this.#loans.set(loan.title, loan);
  }

  getLoans(): Loan[] {
    return [...this.#loans.values()];
  }

  findLoan(title: string): Loan | undefined {
    return this.#loans.get(title);
  }

  removeLoan(title: string): void {
    this.#loans.delete(title);
  }

  charge(cents: number): void {
    this.#balance += cents;
  }

  owes(): number {
    return this.#balance;
  }
}
