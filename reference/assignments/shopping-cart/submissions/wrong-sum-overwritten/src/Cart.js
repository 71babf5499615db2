import { rateOf } from './coupons.js';
import Line from './Line.js';
import * as money from './money.js';

class Cart {
  lines = new Map();
  coupon = null;

  get isEmpty() {
    return this.lines.size === 0;
  }

  clear() {
    this.lines.clear();
  }

  add(name, price, quantity = 1) {
    if (!Number.isInteger(quantity) || quantity < 1) {
      throw new RangeError('Quantity must be 1 or more');
    }
    if (!this.lines.has(name)) {
      this.lines.set(name, new Line(name, price));
    }
    this.lines.get(name).quantity += quantity;
  }

  items() {
    return Array.from(this.lines.values(), (line) => line.toPlain());
  }

  quantityOf(name) {
    return this.lines.has(name) ? this.lines.get(name).quantity : 0;
  }

  remove(name, quantity = 1) {
    if (quantity >= this.quantityOf(name)) {
      return this.lines.delete(name);
    }
    this.lines.get(name).quantity -= quantity;
    return true;
  }

  subtotal() {
    let sum = 0;
    this.lines.forEach((line) => {
      sum = line.cost;
    });
    return sum;
  }

  applyCoupon(code) {
    if (rateOf(code) === null) {
      return false;
    }
    this.coupon = code;
    return true;
  }

  total() {
    return money.percentOff(this.subtotal(), rateOf(this.coupon) ?? 0);
  }
}

export { Cart };
