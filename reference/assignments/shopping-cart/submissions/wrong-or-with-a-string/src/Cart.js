'use strict';

const { percentOff } = require('./money');

class Cart {
  constructor() {
    this._items = [];
    this._percent = 0;
  }

  _find(name) {
    return this._items.find((item) => item.name === name);
  }

  add(name, price, quantity = 1) {
    if (!Number.isInteger(quantity) || quantity < 1) {
      throw new RangeError('quantity out of range');
    }
    const item = this._find(name);
    if (item) {
      item.quantity += quantity;
    } else {
      this._items.push({ name, price, quantity });
    }
  }

  items() {
    return this._items.map((item) => Object.assign({}, item));
  }

  quantityOf(name) {
    const item = this._find(name);
    return item ? item.quantity : 0;
  }

  remove(name, quantity = 1) {
    const item = this._find(name);
    if (!item) {
      return false;
    }
    item.quantity -= quantity;
    if (item.quantity < 1) {
      this._items.splice(this._items.indexOf(item), 1);
    }
    return true;
  }

  subtotal() {
    let cents = 0;
    for (const item of this._items) {
      cents += item.price * item.quantity;
    }
    return cents;
  }

  applyCoupon(code) {
    if (code === 'TEN' || 'HALF') {
      this._percent = code === 'TEN' ? 10 : 50;
      return true;
    }
    return false;
  }

  total() {
    return percentOff(this.subtotal(), this._percent);
  }
}

module.exports = { Cart };
