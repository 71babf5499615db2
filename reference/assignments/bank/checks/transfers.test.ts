import { expect } from 'chai';
import fc from 'fast-check';
import { transfer } from '../src/transfer';
import { accountWith } from './accounts';

const amounts = fc.integer({ min: 1, max: 100 });

it('moves what is there', () => {
  fc.assert(
    fc.property(amounts, amounts, (amount, more) => {
      const [from, to] = [accountWith(amount + more), accountWith(1)];
      expect(transfer(from, to, amount)).to.equal(true);
      expect([from.balance(), to.balance()]).to.deep.equal([more, 1 + amount]);
    }),
  );
});

it('changes nothing if there is too little', () => {
  const [from, to] = [accountWith(5), accountWith(1)];
  expect(transfer(from, to, 6)).to.equal(false);
  expect([from.balance(), to.balance()]).to.deep.equal([5, 1]);
});
@@ reference/assignments/bank/class/Ada Sample/src/Account.ts
import { Entry } from './Entry';

export class Account {
  #owner: string;
  #history: Entry[] = [];

  constructor(owner: string) {
    this.#owner = owner;
  }

  owner(): string {
    return this.#owner;
  }

  /** The balance is worked out from the history, so the two cannot disagree. */
  balance(): number {
    return this.#history.reduce((sum, { kind, amount }) => (kind === 'deposit' ? sum + amount : sum - amount), 0);
  }

  deposit(amount: number): void {
    this.#history.push({ kind: 'deposit', amount: positive(amount) });
  }

  withdraw(amount: number): boolean {
    const isCovered = positive(amount) <= this.balance();
    if (isCovered) this.#history.push({ kind: 'withdrawal', amount });
    return isCovered;
  }

  statement(): Entry[] {
    return this.#history.slice();
  }
}

function positive(amount: number): number {
  if (amount > 0) return amount;
  throw new RangeError(`${amount} is not above 0`);
}
@@ reference/assignments/bank/class/Ada Sample/src/transfer.ts
import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  const isPaid = from.withdraw(amount);
  if (isPaid) to.deposit(amount);
  return isPaid;
}
@@ reference/assignments/bank/class/Ada Sample/test/Account.test.ts
import { expect } from 'chai';
import { Account } from '../src/Account';

it('cannot be overdrawn', () => {
  expect(new Account('A').withdraw(1)).to.equal(false);
});

it('keeps its history to itself', () => {
  const account = new Account('A');
  account.statement().push({ kind: 'deposit', amount: 1 });
  expect(account.statement()).to.deep.equal([]);
});
@@ reference/assignments/bank/class/Ben Example/src/Account.ts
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
@@ reference/assignments/bank/class/Ben Example/src/transfer.ts
import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  if (from.balance() < amount) {
    return false;
  }
  from.withdraw(amount);
  to.deposit(amount);
  return true;
}
@@ reference/assignments/bank/class/Cleo Madeup/src/Account.ts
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
@@ reference/assignments/bank/class/Cleo Madeup/src/transfer.ts
import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  if (from.withdraw(amount)) {
    to.deposit(amount);
    return true;
  }
  return false;
}
@@ reference/assignments/bank/class/Cleo Madeup/test/Account.test.ts
import { expect } from 'chai';
import { Account } from '../src/Account';

it('refuses too much', () => {
  const account = new Account('Cleo');
  account.deposit(3);
  expect(account.withdraw(4)).to.equal(false);
});
@@ reference/assignments/bank/class/Dev Placeholder/src/Account.ts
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
@@ reference/assignments/bank/class/Dev Placeholder/src/transfer.ts
import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  throw new Error('Not implemented');
}
