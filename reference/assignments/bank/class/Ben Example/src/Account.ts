import { Entry } from './Entry';

export class Account {
  private who: string;
  private money: number;
  private list: Entry[];

  constructor(owner: string) {
    this.who = owner;
    this.money = 0;
    this.list = [];
  }

  owner(): string {
    return this.who;
  }

  balance(): number {
    return this.money;
  }

  deposit(amount: number): void {
    if (amount <= 0) {
      throw new RangeError('bad amount');
    }
    this.money = this.money - amount;
    this.list.push({ kind: 'deposit', amount: amount });
  }

  withdraw(amount: number): boolean {
    if (amount <= 0) {
      throw new RangeError('bad amount');
    }
    if (this.money >= amount) {
      this.money = this.money - amount;
      this.list.push({ kind: 'withdrawal', amount: amount });
      return true;
    } else {
      return false;
    }
  }

  statement(): Entry[] {
    const copy: Entry[] = [];
    for (let i = 0; i < this.list.length; i++) {
      copy.push(this.list[i]);
    }
    return copy;
  }
}
