import { Entry } from './Entry';

export class Account {
  private total = 0;
  private readonly lines = new Array<Entry>();

  constructor(private readonly holder: string) {}

  owner(): string {
    return this.holder;
  }

  balance(): number {
    return this.total;
  }

  deposit(amount: number): void {
    this.record('deposit', amount);
  }

  withdraw(amount: number): boolean {
    if (amount >= this.total) return false;
    this.record('withdrawal', amount);
    return true;
  }

  statement(): Entry[] {
    return Array.from(this.lines);
  }

  private record(kind: Entry['kind'], amount: number): void {
    if (!(amount > 0)) throw new RangeError('Amounts are positive.');
    this.lines.push({ kind, amount });
    this.total += kind === 'deposit' ? amount : -amount;
  }
}
