import { formatPrice } from './money.js';

function receipt(cart) {
  const out = [];
  const print = (label, cents) => out.push(label + ' ' + formatPrice(cents));
  cart.items().forEach((item) => print(`${item.quantity} x ${item.name}`, item.quantity * item.price));
  if (cart.total() !== cart.subtotal()) {
    print('Saved', cart.subtotal() - cart.total());
  }
  print('Total', cart.total());
  return out.join('\n');
}

export { receipt };
