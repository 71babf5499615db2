import { expect } from 'chai';
import { accountWith } from './accounts';

it('lists what was done, the oldest first', () => {
  const account = accountWith(50);
  account.withdraw(20);
  account.withdraw(99);
  expect(account.statement()).to.deep.equal([
    { kind: 'deposit', amount: 50 },
    { kind: 'withdrawal', amount: 20 },
  ]);
});

it('gives a new array each time', () => {
  const account = accountWith(50);
  account.statement().pop();
  expect(account.statement()).to.have.length(1);
});
