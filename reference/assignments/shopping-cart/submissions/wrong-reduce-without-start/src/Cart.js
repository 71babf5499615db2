import { percentOff } from './money.js';

const RATES = { TEN: 10, HALF: 50 };

export class Cart {
  #rows = [];
  #rate = 0;

  #change(name, by) {
    this.#rows = this.#rows
      .map((row) => (row.name === name ? { ...row, quantity: row.quantity + by } : row))
      .filter((row) => row.quantity > 0);
  }

  add(name, price, quantity = 1) {
    if (!Number.isInteger(quantity) || quantity <= 0) throw new RangeError('quantity');
    if (this.quantityOf(name) > 0) this.#change(name, quantity);
    else this.#rows = [...this.#rows, { name, price, quantity }];
  }

  items() {
    return this.#rows.map((row) => ({ ...row }));
  }

  quantityOf(name) {
    return this.#rows.find((row) => row.name === name)?.quantity ?? 0;
  }

  remove(name, quantity = 1) {
    const had = this.quantityOf(name) > 0;
    this.#change(name, -quantity);
    return had;
  }

  subtotal() {
    return this.#rows.map(({ price, quantity }) => price * quantity).reduce((a, b) => a + b);
  }

  applyCoupon(code) {
    const known = Object.keys(RATES).includes(code);
    if (known) this.#rate = RATES[code];
    return known;
  }

  total() {
    return percentOff(this.subtotal(), this.#rate);
  }
}
