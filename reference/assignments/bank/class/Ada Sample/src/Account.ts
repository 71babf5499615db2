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
