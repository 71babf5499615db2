export class Cart {
  /** Adds a line, or adds to the line of that name. */
  add(name, price, quantity = 1) {
    throw new Error('Not implemented');
  }

  /** Copies of the lines. */
  items() {
    throw new Error('Not implemented');
  }

  /** The quantity, or 0. */
  quantityOf(name) {
    throw new Error('Not implemented');
  }

  /** Returns whether there was such a line. */
  remove(name, quantity = 1) {
    throw new Error('Not implemented');
  }

  /** In cents, before any coupon. */
  subtotal() {
    throw new Error('Not implemented');
  }

  /** Returns whether the code is known. */
  applyCoupon(code) {
    throw new Error('Not implemented');
  }

  /** In cents, after the coupon. */
  total() {
    throw new Error('Not implemented');
  }
}
