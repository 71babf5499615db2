export default class Line {
  constructor(name, price) {
    this.name = name;
    this.price = price;
    this.quantity = 0;
  }

  get cost() {
    return this.price * this.quantity;
  }

  toPlain() {
    return { name: this.name, price: this.price, quantity: this.quantity };
  }
}
