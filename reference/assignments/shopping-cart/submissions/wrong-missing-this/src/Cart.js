var money = require('./money.js');

exports.Cart = class {
  constructor() {
    this.names = [];
    this.prices = [];
    this.amounts = [];
    this.off = 0;
  }

  add(name, price, quantity) {
    if (quantity === undefined) quantity = 1;
    if (quantity < 1 || Math.round(quantity) != quantity) throw new RangeError('no such quantity');
    var at = this.names.indexOf(name);
    if (at == -1) {
      this.names.push(name);
      this.prices.push(price);
      this.amounts.push(quantity);
    } else {
      this.amounts[at] += quantity;
    }
  }

  items() {
    var self = this;
    return this.names.map(function (name, i) {
      return { name: name, price: self.prices[i], quantity: self.amounts[i] };
    });
  }

  quantityOf(name) {
    return this.amounts[this.names.indexOf(name)] || 0;
  }

  remove(name, quantity) {
    if (quantity === undefined) quantity = 1;
    var at = this.names.indexOf(name);
    if (at == -1) return false;
    this.amounts[at] -= quantity;
    if (this.amounts[at] <= 0) {
      this.names.splice(at, 1);
      this.prices.splice(at, 1);
      this.amounts.splice(at, 1);
    }
    return true;
  }

  subtotal() {
    var sum = 0;
    for (var i = 0; i < this.names.length; i++) {
      sum = sum + this.prices[i] * this.amounts[i];
    }
    return sum;
  }

  applyCoupon(code) {
    if (code == 'TEN') this.off = 10;
    if (code == 'HALF') this.off = 50;
    return code == 'TEN' || code == 'HALF';
  }

  total() {
    return money.percentOff(subtotal(), this.off);
  }
};
