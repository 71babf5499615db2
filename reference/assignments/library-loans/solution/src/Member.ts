import { Loan } from './rules';

export class Member {
  private readonly name: string;
  private loans: Loan[] = [];
  private debt = 0;

  constructor(name: string) {
    this.name = name;
  }

  getName(): string {
    return this.name;
  }

  addLoan(loan: Loan): void {
    this.loans.push(loan);
  }

  getLoans(): Loan[] {
    return [...this.loans];
  }

  findLoan(title: string): Loan | undefined {
    return this.loans.find((loan) => loan.title === title);
  }

  removeLoan(title: string): void {
    this.loans = this.loans.filter((loan) => loan.title !== title);
  }

  charge(cents: number): void {
    this.debt += cents;
  }

  owes(): number {
    return this.debt;
  }
}
