import { Loan } from './rules'

export class Member {
  private loans = new Array<Loan>()
  private fines = 0

  constructor(private name: string) {}

  getName() { return this.name }

  addLoan(loan: Loan) { this.loans.push(loan) }

  getLoans() { return this.loans.map(l => ({ ...l })) }

  findLoan(title: string) { return this.loans.find(l => l.title === title) }

  removeLoan(title: string) {
    const at = this.loans.findIndex(l => l.title === title)
    if (at >= 0) this.loans.splice(at, 1)
  }

  charge(cents: number) { this.fines += cents }

  owes() { return this.fines }
}
