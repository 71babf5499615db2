import { expect } from 'chai';
import { accountWith } from './accounts';

it('takes out what is there', () => {
  const account = accountWith(50);
  expect(account.withdraw(20)).to.equal(true);
  expect(account.balance()).to.equal(30);
});

it('can take out everything', () => {
  expect(accountWith(50).withdraw(50)).to.equal(true);
});

it('changes nothing if there is too little', () => {
  const account = accountWith(50);
  expect(account.withdraw(51)).to.equal(false);
  expect(account.balance()).to.equal(50);
});

it('refuses an amount that is not above 0', () => {
  for (const amount of [0, -1]) expect(() => accountWith(50).withdraw(amount)).to.throw(RangeError);
});
