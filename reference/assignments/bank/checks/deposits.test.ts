import { expect } from 'chai';
import fc from 'fast-check';
import { Account } from '../src/Account';

it('holds the sum of what was deposited', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1000 })), (amounts) => {
      const account = new Account('Ada');
      for (const amount of amounts) account.deposit(amount);
      expect(account.balance()).to.equal(amounts.reduce((sum, amount) => sum + amount, 0));
    }),
  );
});

it('leaves other accounts alone', () => {
  const [mine, other] = [new Account('Ada'), new Account('Ben')];
  mine.deposit(5);
  expect(other.balance()).to.equal(0);
});

it('refuses an amount that is not above 0', () => {
  for (const amount of [0, -1]) expect(() => new Account('Ada').deposit(amount)).to.throw(RangeError);
});
