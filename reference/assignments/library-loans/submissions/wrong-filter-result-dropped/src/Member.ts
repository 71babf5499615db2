import { Loan, MAX_LOANS } from './rules';

export class Member {
  private name: string;
  private loans: Loan[] = [];
  private debt: number = 0;

  constructor(name: string) {
    this.name = name;
  }

  getName(): string {
    return this.name;
  }

  canBorrow(title: string): boolean {
    return this.loans.length < MAX_LOANS && this.findLoan(title) === undefined;
  }

  addLoan(loan: Loan): void {
    this.loans.push({ title: loan.title, dueDay: loan.dueDay });
  }

  getLoans(): Loan[] {
    return [...this.loans];
  }

  findLoan(title: string): Loan | undefined {
    return this.loans.find((loan) => loan.title === title);
  }

  removeLoan(title: string): void {
    this.loans.filter((loan) => loan.title !== title);
  }

  charge(cents: number): void {
    this.debt += cents;
  }

  payAll(): void {
    this.debt = 0;
  }

  owes(): number {
    return this.debt;
  }
}
