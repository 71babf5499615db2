import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  throw new Error('Not implemented');
}
