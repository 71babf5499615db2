import { Entry } from './Entry';

export class Account {
  constructor(owner: string) {}

  owner(): string {
    throw new Error('Not implemented');
  }

  balance(): number {
    throw new Error('Not implemented');
  }

  deposit(amount: number): void {
    throw new Error('Not implemented');
  }

  withdraw(amount: number): boolean {
    throw new Error('Not implemented');
  }

  statement(): Entry[] {
    throw new Error('Not implemented');
  }
}
