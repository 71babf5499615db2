import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  if (from.balance() < amount) {
    return false;
  }
  from.withdraw(amount);
  to.deposit(amount);
  return true;
}
