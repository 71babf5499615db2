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
