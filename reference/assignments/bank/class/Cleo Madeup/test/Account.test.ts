import { expect } from 'chai';
import { Account } from '../src/Account';

it('refuses too much', () => {
  const account = new Account('Cleo');
  account.deposit(3);
  expect(account.withdraw(4)).to.equal(false);
});
