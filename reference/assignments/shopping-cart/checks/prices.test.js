import { expect } from 'chai';
import fc from 'fast-check';
import { formatPrice } from '../src/money.js';

describe('formatPrice', () => {
  const examples = [
    { cents: 1234, shown: '$12.34' },
    { cents: 1205, shown: '$12.05' },
    { cents: 500, shown: '$5.00' },
    { cents: 99, shown: '$0.99' },
    { cents: 0, shown: '$0.00' },
  ];
  examples.forEach(({ cents, shown }) => {
    it(`shows ${cents} as ${shown}`, () => {
      expect(formatPrice(cents)).to.equal(shown);
    });
  });

  it('can be read back', () => {
    fc.assert(
      fc.property(fc.nat(99999), (cents) => {
        const shown = formatPrice(cents);
        expect(shown).to.match(/^\$\d+\.\d\d$/);
        expect(Number(shown.replace(/\D/g, ''))).to.equal(cents);
      }),
    );
  });
});
