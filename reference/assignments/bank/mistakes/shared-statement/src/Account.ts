import { Entry } from './Entry';

export class Account {
  private readonly name: string;
  private readonly entries: Entry[] = [];
  private cents = 0;

  constructor(owner: string) {
    this.name = owner;
  }

  owner(): string {
    return this.name;
  }

  balance(): number {
    return this.cents;
  }

  deposit(amount: number): void {
    this.check(amount);
    this.cents += amount;
    this.entries.push({ kind: 'deposit', amount });
  }

  withdraw(amount: number): boolean {
    this.check(amount);
    if (amount > this.cents) return false;
    this.cents -= amount;
    this.entries.push({ kind: 'withdrawal', amount });
    return true;
  }

  statement(): Entry[] {
    return this.entries;
  }

  private check(amount: number): void {
    if (amount <= 0) throw new RangeError('The amount must be above 0.');
  }
}
