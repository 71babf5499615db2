import { Loan } from './rules';

export class Member {
  private readonly _name: string;
  private _loans: readonly Loan[] = [];
  private _charges: number[] = [];

  public constructor(name: string) {
    this._name = name;
  }

  public getName(): string {
    return this._name;
  }

  public addLoan(loan: Loan): void {
    this._loans = this._loans.concat([loan]);
  }

  public getLoans(): Loan[] {
    return Array.from(this._loans);
  }

  public findLoan(title: string): Loan | undefined {
    return this._loans.filter((each) => each.title === title)[0];
  }

  public removeLoan(title: string): void {
    this._loans = this._loans.filter((each) => each.title !== title);
  }

  public charge(cents: number): void {
    this._charges.push(cents);
  }

  public owes(): number {
    return this._charges.reduce((sum, cents) => sum + cents, 0);
  }
}
