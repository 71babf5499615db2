import { Entry } from './Entry';

export class Account {
  n: string;
  b = 0;
  e: Entry[] = [];

  constructor(owner: string) {
    this.n = owner;
  }

  owner(): string {
    return this.n;
  }

  balance(): number {
    return this.b;
  }

  deposit(amount: number): void {
    if (amount < 1) throw RangeError();
    this.e[this.e.length] = { amount, kind: 'deposit' };
    this.b += amount;
  }

  withdraw(amount: number): boolean {
    if (amount < 1) throw RangeError();
    const left = this.b - amount;
    if (left <= 0) return false;
    this.e[this.e.length] = { amount, kind: 'withdrawal' };
    this.b = left;
    return true;
  }

  statement(): Entry[] {
    return this.e;
  }
}
