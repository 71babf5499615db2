import { expect } from 'chai';
import fc from 'fast-check';
import { Cart } from '../src/Cart.js';
import { anyOrder, cartWith } from './helpers.js';

describe('adding', function () {
  beforeEach(function () {
    this.cart = new Cart();
  });

  it('starts from an empty cart', function () {
    expect(this.cart.items()).to.deep.equal([]);
    expect(this.cart.quantityOf('Widget')).to.equal(0);
  });

  it('adds one unless told otherwise', function () {
    this.cart.add('Widget', 250);
    expect(this.cart.items()).to.deep.equal([{ name: 'Widget', price: 250, quantity: 1 }]);
  });

  it('merges lines of the same name, keeping the first price', function () {
    this.cart.add('Widget', 250, 2);
    this.cart.add('Widget', 300, 3);
    expect(this.cart.items()).to.deep.equal([{ name: 'Widget', price: 250, quantity: 5 }]);
  });

  it('knows the quantity of each line', function () {
    this.cart.add('Widget', 250, 2);
    this.cart.add('Gizmo', 1000, 4);
    expect(this.cart.quantityOf('Widget')).to.equal(2);
    expect(this.cart.quantityOf('Gizmo')).to.equal(4);
  });

  for (const quantity of [0, -1, 2.5]) {
    it(`refuses a quantity of ${quantity}`, function () {
      expect(() => this.cart.add('Widget', 250, quantity)).to.throw(RangeError);
      expect(this.cart.items()).to.be.empty;
    });
  }

  it('hands out copies of its lines', function () {
    this.cart.add('Widget', 250, 2);
    this.cart.items()[0].quantity = 99;
    this.cart.items().pop();
    expect(this.cart.quantityOf('Widget')).to.equal(2);
  });

  it('keeps the order of adding', function () {
    fc.assert(
      fc.property(anyOrder, (order) => {
        const lines = cartWith(...order).items();
        expect(lines.map((line) => [line.name, line.price, line.quantity])).to.deep.equal(order);
      }),
    );
  });
});
