import { expect } from 'chai';
import fc from 'fast-check';
import { transfer } from '../src/transfer';
import { accountWith } from './accounts';

const amounts = fc.integer({ min: 1, max: 100 });

it('moves what is there', () => {
  fc.assert(
    fc.property(amounts, amounts, (amount, more) => {
      const [from, to] = [accountWith(amount + more), accountWith(1)];
      expect(transfer(from, to, amount)).to.equal(true);
      expect([from.balance(), to.balance()]).to.deep.equal([more, 1 + amount]);
    }),
  );
});

it('changes nothing if there is too little', () => {
  const [from, to] = [accountWith(5), accountWith(1)];
  expect(transfer(from, to, 6)).to.equal(false);
  expect([from.balance(), to.balance()]).to.deep.equal([5, 1]);
});
