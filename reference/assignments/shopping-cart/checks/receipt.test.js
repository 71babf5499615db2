import { expect } from 'chai';
import fc from 'fast-check';
import { receipt } from '../src/receipt.js';
import { anyOrder, cartWith } from './helpers.js';

describe('receipt', () => {
  it('is only a total for an empty cart', () => {
    expect(receipt(cartWith())).to.equal('Total $0.00');
  });

  it('shows each line at its full cost', () => {
    const cart = cartWith(['Doodad', 35, 3], ['Gizmo', 1099, 1]);
    expect(receipt(cart)).to.equal('3 x Doodad $1.05\n1 x Gizmo $10.99\nTotal $12.04');
  });

  it('shows what a coupon saved', () => {
    const cart = cartWith(['Widget', 250, 2], ['Gizmo', 1000, 1]);
    cart.applyCoupon('TEN');
    expect(receipt(cart).split('\n')).to.deep.equal([
      '2 x Widget $5.00',
      '1 x Gizmo $10.00',
      'Saved $1.50',
      'Total $13.50',
    ]);
  });

  it('has a line for each item and one more', () => {
    fc.assert(
      fc.property(anyOrder, (order) => {
        expect(receipt(cartWith(...order)).split('\n')).to.have.lengthOf(order.length + 1);
      }),
    );
  });
});
