import { expect } from 'chai';
import fc from 'fast-check';
import { anyOrder, cartWith } from './helpers.js';

describe('coupons', () => {
  let cart;

  beforeEach(() => {
    cart = cartWith(['Widget', 250, 2], ['Gizmo', 1000, 1]);
  });

  it('take nothing off until one is applied', () => {
    expect(cart.total()).to.equal(1500);
  });

  it('take a tenth off the total, not the subtotal, with TEN', () => {
    expect(cart.applyCoupon('TEN')).to.equal(true);
    expect(cart.total()).to.equal(1350);
    expect(cart.subtotal()).to.equal(1500);
  });

  it('replace each other', () => {
    cart.applyCoupon('TEN');
    cart.applyCoupon('HALF');
    expect(cart.total()).to.equal(750);
  });

  it('survive an unknown code', () => {
    cart.applyCoupon('HALF');
    expect(cart.applyCoupon('BOGUS')).to.equal(false);
    expect(cart.total()).to.equal(750);
  });

  it('cover items added later', () => {
    cart.applyCoupon('HALF');
    cart.add('Doodad', 101, 1);
    expect(cart.total()).to.equal(801);
  });

  it('leave an empty cart at 0', () => {
    const empty = cartWith();
    empty.applyCoupon('TEN');
    expect(empty.total()).to.equal(0);
  });

  it('halve any order with HALF', () => {
    fc.assert(
      fc.property(anyOrder, (order) => {
        const other = cartWith(...order);
        other.applyCoupon('HALF');
        expect(other.total()).to.be.closeTo(other.subtotal() / 2, 0.5);
      }),
    );
  });
});
