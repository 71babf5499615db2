import { expect } from 'chai';
import fc from 'fast-check';
// A path in src/ is the student's code.
import { Wallet } from '../src/Wallet';

it('a new wallet is empty', () => {
  expect(new Wallet().balance()).to.equal(0);
});

it('holds the sum of all that was added', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 1000 })), (amounts) => {
      const wallet = new Wallet();
      for (const cents of amounts) wallet.add(cents);
      expect(wallet.balance()).to.equal(amounts.reduce((sum, cents) => sum + cents, 0));
    }),
  );
});
