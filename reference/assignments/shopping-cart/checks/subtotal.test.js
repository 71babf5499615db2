import { expect } from 'chai';
import fc from 'fast-check';
import { anyOrder, cartWith } from './helpers.js';

describe('subtotal', () => {
  it('is 0 for an empty cart', () => {
    expect(cartWith().subtotal()).to.equal(0);
  });

  it('multiplies price by quantity', () => {
    expect(cartWith(['Widget', 250, 3]).subtotal()).to.equal(750);
  });

  it('counts an item that was added twice', () => {
    expect(cartWith(['Widget', 250, 1], ['Gizmo', 1000, 1], ['Widget', 250, 2]).subtotal()).to.equal(1750);
  });

  it('is the sum over all the lines', () => {
    fc.assert(
      fc.property(anyOrder, (order) => {
        const expected = order.reduce((sum, [, price, quantity]) => sum + price * quantity, 0);
        expect(cartWith(...order).subtotal()).to.equal(expected);
      }),
    );
  });
});
