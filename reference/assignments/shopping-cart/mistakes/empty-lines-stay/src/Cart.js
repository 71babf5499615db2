import { percentOff } from './money.js';

const COUPONS = new Map([
  ['TEN', 10],
  ['HALF', 50],
]);

export class Cart {
  #lines = new Map();
  #percent = 0;

  add(name, price, quantity = 1) {
    if (!Number.isInteger(quantity) || quantity < 1)
      throw new RangeError('A quantity is a whole number from 1');
    const line = this.#lines.get(name);
    if (line) line.quantity += quantity;
    else this.#lines.set(name, { name, price, quantity });
  }

  items() {
    return [...this.#lines.values()].map((line) => ({ ...line }));
  }

  quantityOf(name) {
    return this.#lines.get(name)?.quantity ?? 0;
  }

  remove(name, quantity = 1) {
    const line = this.#lines.get(name);
    if (!line) return false;
    line.quantity -= quantity;
    if (line.quantity < 0) this.#lines.delete(name);
    return true;
  }

  subtotal() {
    return this.items().reduce((sum, line) => sum + line.price * line.quantity, 0);
  }

  applyCoupon(code) {
    if (!COUPONS.has(code)) return false;
    this.#percent = COUPONS.get(code);
    return true;
  }

  total() {
    return percentOff(this.subtotal(), this.#percent);
  }
}
