import { Account } from '../src/Account';

export function accountWith(amount: number): Account {
  const account = new Account('Ada');
  account.deposit(amount);
  return account;
}
