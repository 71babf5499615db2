import { Account } from './Account';

export function transfer(from: Account, to: Account, amount: number): boolean {
  const isPaid = from.withdraw(amount);
  if (isPaid) to.deposit(amount);
  return isPaid;
}
